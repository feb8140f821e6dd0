#include <doctest.h>

#include "core/bounds/freund_schapire.hpp"
#include "core/bounds/kernel_separation.hpp"
#include "core/data/generators.hpp"
#include "lab_problems.hpp"
#include "problems.hpp"

using namespace novikoff;
using namespace novikoff::lab_problems;

namespace {

constexpr Kernel rbf{.type = KernelType::rbf, .scale = 0.5};
constexpr Kernel quadratic{.type = KernelType::polynomial};

Separation in_feature_space(const SharedData& data, const Kernel& kernel, bool bias = true) {
  return finished(KernelSeparationSolver(data, kernel, bias)).result();
}

SharedData on_a_line(Vector x, const Vector& y) { return share(*Dataset::make(1, std::move(x), y)); }

}  // namespace

TEST_CASE("with the linear kernel, the kernel form agrees with the exact solver") {
  CHECK(in_feature_space(textbook(), {}).bound->limit == doctest::Approx(117).epsilon(1e-13));
  int witnesses = 0;
  for (std::uint32_t seed = 1; seed <= 300; ++seed) {
    CAPTURE(seed);
    const bool bias = seed % 2 == 0;
    const SharedData data = seeded(seed, seed % 4 != 1, seed % 5 == 0 ? 0.3 : 0);
    const Separation exact = separate(data, {.bias = bias});
    const Separation found = in_feature_space(data, {}, bias);
    REQUIRE(found.bound.has_value() == exact.bound.has_value());
    if (exact.bound) {
      CHECK(found.bound->limit == doctest::Approx(exact.bound->limit).epsilon(1e-8));
      CHECK(found.bound->gamma <= exact.bound->gamma * (1 + 1e-15));
      CHECK(found.bound->exact);
    } else {
      REQUIRE(found.witness);
      CHECK(found.witness->through_origin == exact.witness->through_origin);
      ++witnesses;
    }
  }
  CHECK(witnesses > 20);
}

TEST_CASE("the quadratic kernel's bound is that of its explicit features") {
  const SharedData data = share(generate({.shape = Shape::circles, .points = 60}));
  const double root = std::numbers::sqrt2;
  Dataset lifted(6);
  for (std::size_t i = 0; i < data->size(); ++i) {
    const double x = data->point(i)[0];
    const double z = data->point(i)[1];
    lifted.add(Vector{x * x, z * z, root * x * z, root * x, root * z, 1}, data->label(i));
  }
  CHECK(in_feature_space(data, quadratic).bound->limit ==
        doctest::Approx(separate(share(lifted)).bound->limit).epsilon(1e-9));
}

TEST_CASE("RBF on two points has γ² = (1 − K)/2") {
  const MistakeBound bound = *in_feature_space(on_a_line({0, 1}, {1, -1}), rbf).bound;
  CHECK(bound.radius.squared.hi == 2);
  CHECK(square(bound.gamma) == doctest::Approx((1 - std::exp(-0.5)) / 2).epsilon(1e-13));
}

TEST_CASE("RBF fails for certain only on one place with both labels") {
  const Witness conflict = *in_feature_space(on_a_line({2, 5, 2}, {1, 1, -1}), rbf).witness;
  CHECK(conflict.weights == Vector{1, 0, 1});
  CHECK_FALSE(conflict.undecided);
  CHECK(in_feature_space(on_a_line({0, 1e-10, 1}, {1, -1, 1}), rbf).witness->undecided);

  const SharedData noisy = share(generate({.shape = Shape::moons, .points = 60, .noise = 0.2}));
  CHECK(in_feature_space(noisy, rbf).bound);
  CHECK(in_feature_space(noisy, {.type = KernelType::rbf, .scale = 1e-6}).witness->undecided);
}

TEST_CASE("a polynomial kernel's witness is certain only where no dimension was lost") {
  const Vector labels{1, -1, 1, -1, 1};
  CHECK_FALSE(in_feature_space(on_a_line({1, 2, 3, 4, 5}, labels), quadratic).witness->undecided);
  const Kernel quartic{.type = KernelType::polynomial, .degree = 4};
  CHECK(in_feature_space(on_a_line({1, 2, 3, 4, 5}, labels), quartic).bound);
  CHECK(in_feature_space(on_a_line({1e4, 10001, 10002, 10003, 10004}, labels), quartic).witness->undecided);
}

TEST_CASE("a kernel that overflows, or too many points, has neither a bound nor a witness") {
  const Separation overflow = in_feature_space(on_a_line({1e90, 1}, {1, -1}), quadratic);
  CHECK_FALSE((overflow.bound || overflow.witness));
  const Separation large = in_feature_space(share(generate({.points = 20'000})), rbf);
  CHECK_FALSE((large.bound || large.witness));
}

TEST_CASE("the size of a slice changes neither bound") {
  const SharedData data = share(generate({.shape = Shape::moons, .points = 30}));
  CHECK(in_slices(KernelSeparationSolver(data, rbf, true)).margins() ==
        finished(KernelSeparationSolver(data, rbf, true)).margins());
  CHECK(in_slices(SoftBoundSolver(data, true)).result().margins ==
        finished(SoftBoundSolver(data, true)).result().margins);
}

TEST_CASE("Freund and Schapire's bound stays near the run on noisy data") {
  const SharedData data = share(generate({.points = 100, .noise = 0.1}));
  const SoftBound bound = finished(SoftBoundSolver(data, true)).result();
  CHECK(norm(bound.separator.augmented()) == doctest::Approx(1));
  Perceptron run(data, {.max_epochs = 100});
  const auto mistakes = static_cast<double>(run.run().steps);
  CHECK(bound.limit(run.corrections()) >= mistakes);
  CHECK(bound.limit(run.corrections()) < 2 * mistakes);
}

TEST_CASE("Freund and Schapire's bound holds where there is no direction to prefer") {
  for (const double place : {0.0, 1.0}) {
    const SharedData data = on_a_line({place, place}, {1, -1});
    const SoftBound bound = finished(SoftBoundSolver(data, false)).result();
    const double limit = bound.limit(Vector{2, 1});
    CHECK(limit >= 3);
    CHECK(limit < 20);
  }
}
