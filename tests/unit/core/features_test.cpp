#include "core/features/monomials.hpp"
#include "core/learn/train.hpp"
#include "problems.hpp"
#include "rounds.hpp"

using namespace novikoff;

namespace {

Vector values_of(std::string_view text, const Vector& x) {
  const auto map = FeatureMap::parse(text);
  REQUIRE_MESSAGE(map, map.error().message);
  return (*map)(x);
}

std::string fault_of(std::string_view text) {
  const auto map = FeatureMap::parse(text);
  return map ? "" : map.error().message;
}

/// A formula with every bracket written, and its value at (1.5, −0.75).
std::pair<std::string, double> random_formula(Random& random, int depth) {
  if (depth == 0) {
    const std::array<std::pair<std::string, double>, 4> atoms{{{"x1", 1.5}, {"x2", -0.75}, {"2", 2}, {".5e1", 5}}};
    return atoms[random.below(atoms.size())];
  }
  const auto [left, a] = random_formula(random, depth - 1);
  const auto [right, b] = random_formula(random, static_cast<int>(random.below(static_cast<std::size_t>(depth))));
  const std::array<std::pair<std::string, double>, 8> forms{{{left + " + " + right, a + b},
                                                             {left + "-" + right, a - b},
                                                             {left + "*" + right, a * b},
                                                             {left + " / " + right, a / b},
                                                             {left + "^2", a * a},
                                                             {"-" + left, -a},
                                                             {"sin(" + left + ")", std::sin(a)},
                                                             {"sqrt(abs(" + left + "))", std::sqrt(std::abs(a))}}};
  const auto& [text, value] = forms[random.below(forms.size())];
  return {"(" + text + ")", value};
}

}  // namespace

TEST_CASE("formulas follow the usual order of operations") {
  CHECK(values_of("x1^2, x1*x2; sqrt(x1^2 + x2^2)", {3, 4}) == Vector{9, 12, 5});
  CHECK(values_of("-x1^2, 2^-1, 2^3^2, 1-2-3, 8/4/2, 1+2*3", {3}) == Vector{-9, 0.5, 512, -4, 1, 7});
  CHECK(values_of("exp(0), cos(0), sin(0), abs(-2), log(1), cos(pi),", {0}) == Vector{1, 1, 0, 2, 0, -1});
  CHECK(FeatureMap::parse("  ")->empty());
}

TEST_CASE("a formula means the same however it is typed") {
  for (const char* text : {"2*x1^2 - x1*x2", "2x1**2-x1x2", "2 X1² − x₁·x₂", "2×ｘ１＾２－（x1）（x2）"}) {
    CAPTURE(text);
    CHECK(values_of(text, {3, 4}) == Vector{6});
  }
  CHECK(values_of("x1，x2", {3, 4}) == Vector{3, 4});
  CHECK(values_of("0x1, 2exp(0), 2e1", {3}) == Vector{0, 2, 20});
}

TEST_CASE("a bad formula's message points at the place") {
  CHECK(fault_of("x1 + * 2") == "At character 6, a number, a feature or “(” is missing: x1 + ▸* 2");
  CHECK(fault_of("sqrt(x1") == "At character 8, “)” is missing: sqrt(x1▸");
  CHECK(fault_of("x1²，tan(x1)").starts_with("At character 5, the name is not"));
  CHECK(fault_of("x1)").starts_with("At character 3, this “)” closes nothing"));
  CHECK(fault_of("x0").starts_with("At character 1, there is no such feature"));
  CHECK(fault_of("x1 2").starts_with("At character 4, + − * / ^ or a comma is missing"));
  CHECK(fault_of("1/2x1").starts_with("At character 4, it is not clear what divides"));
  CHECK(fault_of(std::string(1001, '(')) == "The limit for the formulas is 1,000 characters.");
  CHECK(fault_of(std::string(1000, '(')).starts_with("At character 1001"));
}

TEST_CASE("a feature map is refused where it gives no number, or names a feature that is not there") {
  const SharedData data = problems::example();
  CHECK(FeatureMap::parse("x3")->check(*data).error().message == "“x3” needs x3, and the points' last feature is x2.");
  CHECK(FeatureMap::parse("x1, sqrt(x1 - 2)")->check(*data).error().message ==
        "“sqrt(x1 - 2)” gives no number within ±1e100 at point 3.");
  const SharedData many = problems::make(1, Vector(40'000), Vector(40'000, 1));
  std::string sum = "1";
  while (sum.size() < 999) sum += "+1";
  CHECK(FeatureMap::parse(sum)->check(*many).error().code == ErrorCode::limit);
}

TEST_CASE("random formulas have their values, and random damage gives a formula or a place") {
  const std::array<std::string, 16> pieces{"(", ")", ",",  "^",    "x", "1",   ".",  "e",
                                           "-", "²", "（", "\xe2", " ", "sin", "**", {'\0'}};
  std::size_t refused = 0;
  for (const std::uint32_t seed : seeds(3000)) {
    Random random(seed, Random::Stream::data);
    const auto formula = random_formula(random, 1 + static_cast<int>(seed % 4));
    std::string text = formula.first;
    const double value = formula.second;
    CAPTURE(text);
    const double read = values_of(text, {1.5, -0.75})[0];
    CHECK((read == value || (std::isnan(read) && std::isnan(value))));

    for (int k = 0; k < 2; ++k)
      text.replace(random.below(text.size()), random.below(3), pieces[random.below(pieces.size())]);
    const auto map = FeatureMap::parse(text);
    refused += map ? 0U : 1U;
    if (!map) {
      CHECK(map.error().message.contains("▸"));
    } else {
      CHECK(FeatureMap::parse(map->text()).value() == *map);
      CHECK((*map)(Vector(limits::features)).size() == map->formulas().size());
    }
  }
  CHECK(refused > 1000);
}

TEST_CASE("every learner trains on typed features just as on those columns") {
  const SharedData data = problems::make(2, {0, 0, 0.2, 0.2, 0, 0.2, 0.2, 0}, {1, 1, -1, -1});
  const SharedData columns = problems::make(1, {0, 0, 0.2, 0.2}, {1, 1, -1, -1});
  for (std::uint8_t index = 0; index < learners().size(); ++index) {
    const Training plain{.algorithm = Algorithm{index}};
    Training mapped = plain;
    mapped.feature_map = *FeatureMap::parse("abs(x1 - x2)");
    CHECK(train(data, mapped).end == train(columns, plain).end);
  }
}

TEST_CASE("a polynomial model multiplied out is the same function") {
  const auto square_terms = monomials_of({.type = KernelType::polynomial, .offset = 0}, 2);
  REQUIRE(square_terms.size() == 3);
  CHECK((square_terms[1].powers == Indices{1, 1} && square_terms[1].coefficient == 2));
  CHECK(monomials_of({.type = KernelType::polynomial, .degree = 100}, 10'000).empty());

  for (std::uint32_t seed = 1; seed <= 60; ++seed) {
    const SharedData data = problems::seeded(seed, {.noise = 0.2});
    const Kernel kernel{KernelType::polynomial, 0.5 + seed % 2, 0.7 * (seed % 3), 1 + static_cast<int>(seed % 5)};
    const Model model = train(data, {.algorithm = Algorithm::smo, .kernel = kernel}).end.working;
    const std::vector<Monomial> terms = expanded(model);
    for (std::size_t i = 0; i < data->size(); ++i) {
      double sum = 0;
      for (const Monomial& term : terms) sum += term.coefficient * term.at(data->point(i));
      CHECK(sum == doctest::Approx(model.score(data->point(i))).epsilon(1e-10));
    }
  }
}
