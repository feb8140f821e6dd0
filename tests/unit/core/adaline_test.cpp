#include "core/learn/train.hpp"
#include "problems.hpp"

using namespace novikoff;

namespace {

Training adaline(const PerceptronOptions& options) {
  const auto row = std::ranges::find(learners(), std::string_view("adaline"), &Learner::id);
  return {.algorithm = static_cast<Algorithm>(row - learners().begin()), .perceptron = options};
}

SharedData example() { return problems::make(2, {3, 3, 4, 3, 1, 1}, {1, 1, -1}); }

}  // namespace

TEST_CASE("Adaline updates on a point that is right, and counts that as no mistake") {
  const auto trainer = make_trainer(example(), adaline({.rate = 1.0 / 32}), separate(example()));
  const Progress now = trainer->run({.steps = 2});
  CHECK(now.mistakes == 1);
  // The first step gives (3, 3, 1)/32, which scores x₂ at 22/32. So the second adds (10/32)(4, 3, 1)/32.
  CHECK(trainer->snapshot().model().plane() == Plane{{136.0 / 1024, 126.0 / 1024}, 42.0 / 1024});
}

TEST_CASE("with a small rate, Adaline nears the least-squares fit") {
  // Three points fix the three weights: w = (0, 1) and b = −2 score each point at its label.
  const Plane end = *train(example(), adaline({.rate = 0.05, .max_epochs = 100'000})).end.model().plane();
  CHECK(std::abs(end.w[0]) < 1e-12);
  CHECK(std::abs(end.w[1] - 1) < 1e-12);
  CHECK(std::abs(end.b + 2) < 1e-12);
}

TEST_CASE("with a large rate, Adaline stops while its weights are still finite, and says why") {
  const Training training = adaline({.rate = 1});
  const Snapshot end = train(example(), training).end;
  CHECK(end.progress.stop == Stop::range);
  CHECK(std::isfinite(norm(end.model().plane()->w)));
  CHECK(std::string_view(training.learner().why_out_of_range(end.progress)).contains("Lower the rate"));
}
