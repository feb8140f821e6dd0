// What the package's tests cannot see: memory faults under the sanitizers, and the forms that the screen is given.
#include <doctest.h>

#include <algorithm>
#include "core/numeric/random.hpp"
#include "core/text/fraction.hpp"
#include "homework/checking/verify.hpp"
#include "homework/exact/screen_forms.hpp"
#include "homework/working/working.hpp"
#include "rounds.hpp"

using namespace novikoff;
using namespace novikoff::homework;

namespace {

/// Few places, so that there are duplicates, zeros, ties and single classes.
Result<Problem> random_problem(Random& random) {
  const auto one_of = [&](std::initializer_list<double> values) { return values.begin()[random.below(values.size())]; };
  Dataset data(1 + random.below(3));
  for (std::size_t i = 1 + random.below(6); i > 0; --i) {
    Vector x(data.features());
    for (double& each : x) each = one_of({0, 1, -1, 2, 0.1, 0.3, 1.0 / 3});
    data.add(x, random.below(2) == 0 ? 1 : -1);
  }
  Training training{.algorithm = static_cast<Algorithm>(random.below(learners().size()))};
  training.perceptron = {.rate = one_of({1, 0.1}),
                         .bias = random.below(4) > 0,
                         .order = static_cast<Order>(random.below(6)),
                         .start = random.below(4) == 0 ? Start::random : Start::zero,
                         .max_epochs = 1 + random.below(12)};
  if (training.perceptron.order == Order::manual) training.perceptron.picks = Indices(random.below(4), 0);
  training.smo.penalty = one_of({0.1, 1, hard_margin});
  training.smo.max_steps = 1000;
  if (random.below(3) == 0) training.kernel.type = KernelType::polynomial;
  if (random.below(6) == 0) training.feature_map = *FeatureMap::parse("x1, x1^2");
  return Problem::of(share(std::move(data)), training);
}

bool has_working(const Training& training) {
  using enum Algorithm;
  if (training.algorithm == voted || training.algorithm == averaged) return training.kernel_in_use().linear();
  return !std::ranges::contains(std::array{adaline, pegasos, multiclass_perceptron}, training.algorithm);
}

std::string random_text(Random& random) {
  constexpr std::array pieces{"1",  "0", "-", "/", ".", ",", " ", " ", "\n",
                              "x1", "x", "(", ")", "√", "e", "=", "2", "₁"};
  std::string text;
  for (std::size_t k = random.below(12); k > 0; --k) text += pieces[random.below(pieces.size())];
  return text;
}

double value_of(const std::string& form) {
  const auto side = [](std::string text) {
    std::erase_if(text, [](char c) { return c == '(' || c == ')'; });
    const std::size_t root = text.find("√");
    if (root == std::string::npos) return std::stod(text);
    return (root == 0 ? 1 : std::stod(text)) * std::sqrt(std::stod(text.substr(root + 3)));
  };
  const std::size_t slash = form.find('/');
  return side(form.substr(0, slash)) / (slash == std::string::npos ? 1 : side(form.substr(slash + 1)));
}

}  // namespace

TEST_CASE("every short fraction is read back from its double, and no short decimal passes for one") {
  for (std::int64_t bottom = 1; bottom <= 120; ++bottom) {
    for (std::int64_t top = -150; top <= 150; ++top) {
      const double value = static_cast<double>(top) / static_cast<double>(bottom);
      if (Rational::typed_as(value) != Rational(top) / bottom) FAIL(top, "/", bottom);
    }
  }
  Random random(1, Random::Stream::data);
  for (int k = 0; k < 20'000; ++k) REQUIRE_FALSE(TypedFraction::of(std::round(random.uniform(0, 1e11)) / 1e9));
  CHECK(typed_text(-1.0 / 3) == "-1/3");
  CHECK(typed_text(0.25) == "0.25");
  CHECK(typed_text(1e100) == "1e+100");
  CHECK(typed_text(5e-324).contains("e-324"));
}

TEST_CASE("roots are simplified") {
  const auto root = [](int top, int bottom) { return Root::of(Rational(top) / bottom).text(); };
  CHECK(root(0, 1) == "0");
  CHECK(root(9, 4) == "3/2");
  CHECK(root(72, 1) == "6√2");
  CHECK(root(2, 9) == "√2/3");
  CHECK(root(9, 20) == "3/(2√5)");
  CHECK(root(2, 13) == "√26/13");
  CHECK(root(2 * 10007 * 10007, 1) == "10007√2");
}

TEST_CASE("random problems have a working, forms that are true, and a solution that passes its own check") {
  std::size_t forms_seen = 0;
  std::size_t solutions = 0;
  for (const std::uint32_t seed : seeds(250)) {
    CAPTURE(seed);
    Random random(seed, Random::Stream::data);
    const Result<Problem> problem = random_problem(random);
    if (!problem) continue;
    Document document(static_cast<Format>(seed % 3), [](const char* pattern) { return pattern; });
    const bool worked = write_working(document, *problem, {.visits = true}, 2).has_value();
    CHECK(worked == has_working(problem->training()));
    CHECK_FALSE(document.body().contains("nan"));
    if (!worked) continue;

    const ScreenForms forms = *ScreenForms::of(*problem);
    const double tolerance = problem->training().algorithm == Algorithm::smo ? 1e-4 : 1e-12;
    for (const auto& [shown, form] : forms.steps.all()) {
      REQUIRE(shown == doctest::Approx(value_of(form)).epsilon(tolerance));
      ++forms_seen;
    }
    for (const Question question : {Question::steps, Question::table, Question::model, Question::bound}) {
      Result<Answer> answer = solution(*problem, question, "");
      if (!answer) continue;
      answer->partial = !problem->training().is_svm() && question <= Question::table;
      const Result<Verdict> verdict = verify(*problem, *answer);
      REQUIRE_MESSAGE(verdict, verdict.error().message);
      for (const Fault& fault : verdict->faults) FAIL_CHECK(fault.message.english());
      ++solutions;
    }
    for (const auto& [name, part] : answer_parts) {
      Answer mangled;
      mangled.*part = random_text(random);
      const Result<Verdict> verdict = verify(*problem, mangled);
      CHECK((verdict || !verdict.error().message.empty()));
    }
  }
  CHECK(forms_seen > 1000);
  CHECK(solutions > 400);
}
