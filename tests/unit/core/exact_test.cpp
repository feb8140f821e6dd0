// The exact solver and its arithmetic. The package's tests set it beside an independent oracle.
#include <algorithm>
#include <limits>

#include "core/margin/certificate/certificate.hpp"
#include "core/margin/certificate/combination.hpp"
#include "problems.hpp"

using namespace novikoff;
using namespace novikoff::problems;

namespace {

double any_double(Random& random, int reach) {
  return std::ldexp(random.uniform(-1, 1), static_cast<int>(random.uniform(-reach, reach)));
}

SharedData with_columns_scaled(Dataset data, const Vector& scales) {
  for (std::size_t i = 0; i < data.size(); ++i) {
    for (std::size_t j = 0; j < data.features(); ++j) data.coordinates(i)[j] *= scales[j];
  }
  return share(std::move(data));
}

/// Uniform in a unit cube that is moved by `shift`, and labelled by the first two coordinates.
SharedData uniform_cloud(std::size_t points, std::size_t features, std::uint32_t seed, double shift) {
  Random random(seed, Random::Stream::data);
  Dataset data(features);
  for (Vector x(features); data.size() < points; data.add(x, sign(x[0] - x[1]))) {
    for (double& value : x) value = shift + random.uniform();
  }
  return share(std::move(data));
}

MarginProblem problem_of(SharedData data, MarginKind kind) {
  return finished(MarginProblem::of(std::move(data), kind)).result();
}

Combination combined(const MarginProblem& problem, const ExactWeights& weights) {
  Combination combination(problem, problem.data().complement({}), false);
  static_cast<void>(finished(combination.add(weights)));
  return combination;
}

}  // namespace

TEST_CASE("a BigFloat rounds to the double that the hardware gives") {
  Random random(1, Random::Stream::data);
  for (int k = 0; k < 2000; ++k) {
    const double a = any_double(random, k % 2 == 0 ? 40 : 500);
    const double b = any_double(random, k % 2 == 0 ? 40 : 500);
    CHECK(static_cast<double>(BigFloat(a) + b) == a + b);
    CHECK(static_cast<double>(BigFloat(a) - b) == a - b);
    CHECK(static_cast<double>(BigFloat(a) * b) == a * b);
    CHECK(static_cast<double>(BigFloat(a) / b) == a / b);
    CHECK(static_cast<double>(sqrt(abs(BigFloat(a)))) == std::sqrt(std::abs(a)));
    CHECK((BigFloat(a) < b) == (a < b));
    CHECK(BigFloat(a).magnitude() == std::ilogb(a));
  }
}

TEST_CASE("a BigFloat keeps every digit, or as many as it is told to") {
  const BigFloat huge = 1e300;
  const BigFloat tiny = std::numeric_limits<double>::denorm_min();
  CHECK(huge + tiny - huge == tiny);
  CHECK((huge + tiny) * (huge - tiny) - huge * huge == -tiny * tiny);
  CHECK(tiny == BigFloat::power_of_two(-1074));
  CHECK(std::isinf(static_cast<double>(huge * huge)));
  CHECK(static_cast<double>(BigFloat(1) + 0x1p-53) == 1);
  CHECK(static_cast<double>(BigFloat(1) + 0x1p-53 + tiny) == 1 + 0x1p-52);
  CHECK(static_cast<DoubleDouble>(BigFloat(1) - 0x1p-80) == DoubleDouble(1, -0x1p-80));

  CHECK(huge.with_precision(256) + tiny - huge == 0);
  for (const int bits : {256, 2048}) {
    const BigFloat seven = BigFloat(7).with_precision(bits);
    CHECK(abs(1 / seven * 7 - 1) < BigFloat::power_of_two(2 - bits));
    CHECK(abs(sqrt(seven) * sqrt(seven) - 7) < BigFloat::power_of_two(5 - bits));
  }
}

TEST_CASE("a certificate accepts the optimum and nothing near it") {
  const MarginProblem problem = problem_of(example(), MarginKind::free_bias);
  const auto check = [&](const ExactWeights& weights) {
    return finished(MarginCertificate::of_separator(problem, combined(problem, weights), 0)).result();
  };
  CHECK(check({{0, 0.25}, {2, 0.25}}).optimal());
  const MarginCertificate near = check({{0, BigFloat(0.25) - 1e-25}, {1, 1e-25}, {2, 0.25}});
  CHECK(near.separates());
  CHECK_FALSE(near.optimal());

  const MarginProblem crossed = problem_of(exclusive_or(), MarginKind::free_bias);
  const auto overlaps = [&](const ExactWeights& weights) {
    return finished(MarginCertificate::of_overlap(crossed, combined(crossed, weights))).result().overlap;
  };
  CHECK(overlaps({{0, 1}, {1, 1}, {2, 1}, {3, 1}}));
  CHECK_FALSE(overlaps({{0, 1}, {1, BigFloat(1) + 1e-40}, {2, 1}, {3, 1}}));
}

TEST_CASE("sums in fixed point are the very sums of BigFloats") {
  Random random(1, Random::Stream::data);
  for (const auto [points, features, reach] :
       {std::array{1, 1, 0}, {7, 3, 20}, {700, 2, 0}, {3, 2100, 0}, {9, 130, 9}}) {
    // With no reach every digit is large and of one sign, which is the worst for overflow.
    const auto draw = [&, bits = reach] { return bits > 0 ? any_double(random, bits) : random.uniform(0.999, 1); };
    Dataset data(static_cast<std::size_t>(features));
    for (Vector x(data.features()); std::cmp_less(data.size(), points); data.add(x, reach > 0 ? sign(x[0]) : 1)) {
      std::ranges::generate(x, draw);
    }
    const MarginProblem problem = problem_of(share(data), MarginKind::augmented);
    REQUIRE(FixedRows::suit(problem));
    Combination fixed(problem, data.complement({}), true);
    Combination plain(problem, data.complement({}), false);
    for (const double scale : {1.0, -1e-14, 1e-200}) {
      ExactWeights change;
      for (std::size_t i = 0; i < data.size(); ++i) change[i] = BigFloat(draw()) * scale;
      static_cast<void>(finished(fixed.add(change)));
      static_cast<void>(finished(plain.add(change)));
      CHECK(fixed.scores() == plain.scores());
    }
    CHECK(finished(fixed.sum()).result() == finished(plain.sum()).result());
  }
}

TEST_CASE("columns of zeros, which bring in the Gram form, leave the answer as it was") {
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    const SharedData narrow = uniform_cloud(20, 30, seed, seed % 2 == 0 ? 1e6 : 0);
    Dataset wide(300);
    for (std::size_t i = 0; i < narrow->size(); ++i) {
      Vector x(wide.features());
      for (std::size_t j = 0; j < narrow->features(); ++j) x[10 * j] = narrow->point(i)[j];
      wide.add(x, narrow->label(i));
    }
    const Separation expected = separate(narrow, {.bias = seed > 2});
    const Separation found = separate(share(wide), {.bias = seed > 2});
    CHECK((found.svm->exact && found.bound->exact));
    CHECK(found.svm->alpha == expected.svm->alpha);
    CHECK(found.svm->plane.b == expected.svm->plane.b);
    CHECK(found.bound->limit == expected.bound->limit);
  }
}

TEST_CASE("on many points the answer is that of its support vectors alone, in slices of any size") {
  // The first are enough for the search to start from a sample.
  for (const auto& [points, features] : {std::pair{12'000U, 2U}, {3000U, 12U}}) {
    const SharedData data = uniform_cloud(points, features, 1, 0);
    const HardMarginSvm svm = *separate(data).svm;
    CHECK(svm.exact);
    CHECK(separate(share(data->subset(svm.support))).svm->plane == svm.plane);
    for (std::size_t i = 0; i < data->size(); ++i) REQUIRE(data->label(i) * svm.plane.score(data->point(i)) > 1 - 1e-9);

    SeparationSolver sliced(data, {});
    for (Budget budget(100); !sliced.advance(budget);) budget = Budget(100);
    CHECK(sliced.result().svm->alpha == svm.alpha);
  }
}

TEST_CASE("a vertical boundary through the origin has exact zeros") {
  const HardMarginSvm svm = *separate(make(2, {0.3, 0.1, 0.3, 0.7, -0.3, 0.2}, {1, 1, -1})).svm;
  CHECK(svm.plane == Plane{{1 / 0.3, 0}, 0});
}

TEST_CASE("hulls that meet have a witness, and those parted only by rounding are undecided") {
  const Witness crossed = *separate(exclusive_or()).witness;
  CHECK(crossed.weights == Vector{0.5, 0.5, 0.5, 0.5});
  CHECK_FALSE(crossed.undecided);

  const Witness in_line = *separate(make(2, {0.1, 0.2, 0.2, 0.5, 0.3, 0.8}, {1, -1, 1})).witness;
  CHECK(in_line.undecided);
  check_near(in_line.weights, {0.5, 1, 0.5}, 1e-14);

  const Separation shifted = separate(make(1, {1, 2}, {1, -1}), {.bias = false});
  CHECK(shifted.svm);
  CHECK(shifted.witness->through_origin);
  CHECK(shifted.witness->weights == Vector{2.0 / 3, 1.0 / 3});
}

TEST_CASE("a small feature that separates is not hidden by the rounding of a large one") {
  const Separation found = separate(make(2, {1e15, 0, std::nextafter(1e15, 2e15), 1e-6, 1e15 + 0.25, 0}, {1, -1, 1}));
  CHECK(found.svm);
  const SharedData by_rounding =
      make(3, {1e11, 2e11 + 0.1, 0, 2e11, 5e11 + 0.1, 1e-9, 3e11, 8e11 + 0.1, 0}, {1, -1, 1});
  CHECK(separate(by_rounding).svm);
}

TEST_CASE("scaling features by powers of two, however unequal, never changes what can be separated") {
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    const SharedData data = seeded(seed, {.noise = seed % 2 == 0 ? 0.2 : 0, .grain = 0.5});
    const Separation plain = separate(data);
    const Separation scaled = separate(with_columns_scaled(*data, {0x1p-100, 0x1p100, 1, 0x1p-40}));
    REQUIRE(scaled.svm.has_value() == plain.svm.has_value());
    CHECK((scaled.svm ? scaled.svm->exact && scaled.bound->exact : !scaled.witness->undecided));
  }
}

TEST_CASE("a margin whose square is beyond doubles is still found") {
  const Separation found = separate(with_columns_scaled(*example(), {0x1p-700, 0x1p-700}));
  CHECK(found.svm->plane == Plane{{0x1p699, 0x1p699}, -2});
  CHECK(std::isinf(found.bound->limit));
  CHECK(separate(make(1, {0x1p-700, -0x1p-701}, {1, -1}), {.bias = false}).bound->limit == 4);
  CHECK(separate(make(1, {1e-320, -1e-320}, {1, -1})).witness->undecided);
}

TEST_CASE("neither slices nor hints change the exact answer") {
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    const SharedData data = with_columns_scaled(*seeded(seed), {seed % 3 == 0 ? 1e30 : 1, 1, 1, 1});
    const Separation whole = separate(data);
    SeparationSolver sliced(data, {}, seed % 2 == 0 ? Indices{} : Indices{3, 2, 999});
    for (Budget budget(1); !sliced.advance(budget);) budget = Budget(1);
    CHECK(sliced.result().svm->plane == whole.svm->plane);
    CHECK(sliced.result().svm->alpha == whole.svm->alpha);
    CHECK(sliced.result().bound->limit == whole.bound->limit);
  }
}
