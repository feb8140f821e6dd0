#include <doctest.h>

#include "core/bounds/kernel_separation.hpp"
#include "core/bounds/proof.hpp"
#include "lab_problems.hpp"
#include "problems.hpp"

using namespace novikoff;
using namespace novikoff::lab_problems;

namespace {

constexpr std::uint32_t data_sets = 2000;

/// Each of the five orders that need no picks, with and without a bias, at three rates.
PerceptronOptions options_for(std::uint32_t seed) {
  return {.rate = std::array{1.0, 0.3, 0.01}[seed / 3 % 3],
          .bias = seed % 4 != 0,
          .order = static_cast<Order>(seed % 5),
          .seed = seed,
          .max_epochs = 1'000'000};
}

bool holds(const ProofTerms& terms) {
  const double rounding = 1e-9 * terms.ceiling;
  return terms.floor <= terms.along + rounding && terms.along <= terms.length + rounding &&
         terms.length <= terms.ceiling + rounding && static_cast<double>(terms.step) <= terms.limit;
}

/// Runs to the end, with every inequality checked at every step.
bool holds_throughout(const Proof& proof, Trainer& run) {
  while (holds(proof.at(run))) {
    if (run.progress().stop != Stop::running) return true;
    run.step();
  }
  return false;
}

Proof from_zero(const SharedData& data, bool bias = true, double rate = 1) {
  return {data, *separate(data, {.bias = bias}).bound, Plane{Vector(data->features())}, rate};
}

}  // namespace

TEST_CASE("the proof holds at every step, from zero and from any other start") {
  int past_the_plain_bound = 0;
  for (std::uint32_t seed = 1; seed <= data_sets; ++seed) {
    CAPTURE(seed);
    PerceptronOptions options = options_for(seed);
    const SharedData data = seeded(seed, options.bias);
    const MistakeBound bound = *separate(data, {.bias = options.bias}).bound;
    for (const Start start : {Start::zero, Start::random}) {
      options.start = start;
      const Proof proof(data, bound, options.starting_plane(data->features()), options.rate);
      Perceptron run(data, options);
      REQUIRE(holds_throughout(proof, run));
      REQUIRE(run.progress().stop == Stop::converged);
      const double meeting = *proof.limit();
      REQUIRE(std::abs(proof.floor(meeting) - proof.ceiling(meeting)) <= 1e-9 * proof.ceiling(meeting));
      if (static_cast<double>(run.progress().steps) > bound.limit) ++past_the_plain_bound;
    }
  }
  CHECK(past_the_plain_bound > 100);
}

TEST_CASE("the proof holds at every step in a kernel's feature space") {
  constexpr std::array kernels{Kernel{.type = KernelType::rbf, .scale = 2}, Kernel{},
                               Kernel{.type = KernelType::polynomial, .scale = 0.3},
                               Kernel{.type = KernelType::polynomial, .scale = 0.1, .degree = 3}};
  for (std::uint32_t seed = 1; seed <= data_sets; ++seed) {
    CAPTURE(seed);
    const PerceptronOptions options = options_for(seed);
    const Kernel& kernel = kernels[seed / 4 % kernels.size()];
    const SharedData data = seeded(seed, options.bias);
    const auto solver = finished(KernelSeparationSolver(data, kernel, options.bias));
    REQUIRE(solver.result().bound);
    DualTrainer run(data, options, kernel);
    REQUIRE(holds_throughout({data, *solver.result().bound, solver.margins(), options.rate}, run));
    REQUIRE(run.progress().stop == Stop::converged);
  }
}

TEST_CASE("Freund and Schapire's proof holds at every step on data that is not separable") {
  for (std::uint32_t seed = 1; seed <= data_sets; ++seed) {
    CAPTURE(seed);
    PerceptronOptions options = options_for(seed);
    options.max_epochs = 8;
    // One place with both labels makes sure of it, whatever the noise has done.
    const SharedData noisy = seeded(seed, options.bias, seed % 2 == 0 ? 0.3 : 0);
    Dataset points = *noisy;
    points.add(noisy->point(0), -noisy->label(0));
    const SharedData data = share(std::move(points));
    Perceptron run(data, options);
    REQUIRE(holds_throughout({data, finished(SoftBoundSolver(data, options.bias)).result(), options.rate}, run));
    REQUIRE(run.progress().stop == Stop::cap);
  }
}

TEST_CASE("on Example 2.1 the three slacks multiply to 117/7") {
  Perceptron run(textbook(), {});
  const Proof proof = from_zero(textbook());
  CHECK_FALSE(proof.at(run).angle());
  CHECK_FALSE(proof.at(run).total_slack());
  run.run();
  // ŵ = (1, 1, −3) and u = (1, 1, −4)/√18.
  const ProofTerms end = proof.at(run);
  CHECK(end.along == doctest::Approx(14 / std::sqrt(18)));
  CHECK(*end.angle() == doctest::Approx(5.768).epsilon(1e-4));
  CHECK(*end.slack()[0] == doctest::Approx(1));
  CHECK(*end.slack()[1] == doctest::Approx(11.0 * 18 / 196));
  CHECK(*end.slack()[2] == doctest::Approx(7.0 * 26 / 11));
  CHECK(*end.total_slack() == doctest::Approx(117.0 / 7));
}

TEST_CASE("the kernel's terms are the plane's when the kernel is linear") {
  const auto solver = finished(KernelSeparationSolver(textbook(), {}, true));
  DualTrainer run(textbook(), {.rate = 0.5}, {});
  run.run({.steps = 5});
  const ProofTerms dual = Proof(textbook(), *solver.result().bound, solver.margins(), 0.5).at(run);
  const ProofTerms primal = from_zero(textbook(), true, 0.5).at(run);
  CHECK(dual.along == doctest::Approx(primal.along));
  CHECK(dual.length == doctest::Approx(primal.length));
}

TEST_CASE("orthonormal points leave no slack") {
  const SharedData data = share(*Dataset::make(3, {1, 0, 0, 0, 1, 0, 0, 0, 1}, Vector{1, -1, 1}));
  Perceptron run(data, {.bias = false});
  run.run();
  const ProofTerms end = from_zero(data, false).at(run);
  CHECK(end.step == 3);
  CHECK(end.limit == 3);
  for (const auto factor : end.slack()) CHECK(*factor == doctest::Approx(1).epsilon(1e-14));
}

TEST_CASE("a long run's log is short, ends at the last step, and is the same however it is sliced") {
  const SharedData data = share(*Dataset::make(2, {1, 100, 2, 100}, Vector{-1, 1}));
  const PerceptronOptions options{.max_epochs = 100'000};
  const auto fresh = [&] { return ProofLog(from_zero(data), std::make_unique<Perceptron>(data, options)); };
  const ProofLog whole = finished(fresh());
  CHECK(whole.samples().size() < 300);
  CHECK(whole.samples().back().step == Perceptron(data, options).run().steps);

  ProofLog paused = fresh();
  Budget budget = Budget::unlimited();
  CHECK(paused.advance(budget, 1001));
  CHECK(paused.progress().steps == 1001);
  CHECK(in_slices(std::move(paused)).samples() == whole.samples());
}
