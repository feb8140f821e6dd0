#include "core/learn/caps.hpp"

#include "core/bounds/kernel_separation.hpp"
#include "core/learn/train.hpp"
#include "problems.hpp"

using namespace novikoff;

namespace {

/// Labels that have nothing to do with the points.
SharedData noise(std::size_t points, std::size_t features) {
  Random random(1, Random::Stream::data);
  Dataset data(features);
  Vector x(features);
  for (std::size_t i = 0; i < points; ++i) {
    for (double& value : x) value = random.uniform(-1, 1);
    data.add(x, i % 2 == 0 ? 1 : -1);
  }
  return share(std::move(data));
}

TEST_CASE("every learner has its caps on an empty plot") {
  for (std::size_t k = 0; k < learners().size(); ++k) {
    const Training training{.algorithm = static_cast<Algorithm>(k)};
    CHECK(epoch_cap(Dataset(), training, {}) == short_epoch_cap);
    CHECK(step_cap(Dataset(), training) > 0);
  }
}

TEST_CASE("a default cap on steps falls as they grow dear, but not on few points or where one was asked for") {
  const SharedData few = noise(few_points, 20);
  const SharedData many = noise(20'000, 16);
  for (const Algorithm algorithm : {Algorithm::pocket, Algorithm::dual_perceptron}) {
    CHECK(step_cap(*few, {.algorithm = algorithm}) == Goal::never);
    CHECK(step_cap(*many, {.algorithm = algorithm}) < 30'000);
    CHECK(step_cap(*many, {.algorithm = algorithm, .perceptron = {.max_epochs = 5}}) == Goal::never);
  }
  CHECK(step_cap(*many, {}) == Goal::never);

  Training smo{.algorithm = Algorithm::smo, .kernel = {KernelType::rbf}};
  CHECK(step_cap(*few, smo) == SmoOptions::default_max_steps);
  CHECK(step_cap(*many, smo) > 10 * many->size());
  CHECK(step_cap(*many, smo) < SmoOptions::default_max_steps / 10);
  smo.smo.max_steps = 2 * SmoOptions::default_max_steps;
  CHECK(step_cap(*many, smo) == smo.smo.max_steps);
}

TEST_CASE("a run ends at its cap on updates, in any order") {
  for (const Order order : {Order::cyclic, Order::shuffled, Order::worst}) {
    const Training training{.algorithm = Algorithm::pocket, .perceptron = {.order = order, .max_updates = 25}};
    const Progress end = train(noise(40, 2), training).end.progress;
    CHECK(end.steps == 25);
    CHECK(end.stop == Stop::cap);
  }
}

TEST_CASE("a kernel perceptron ends as it would with its cap known, whichever is found first") {
  std::size_t spared = 0;
  std::size_t capped = 0;
  for (const auto& [data, gamma] : {std::pair{noise(60, 2), 1e-3}, std::pair{noise(200, 10), 0.06}}) {
    const Training training{.algorithm = Algorithm::dual_perceptron, .kernel = {KernelType::rbf, gamma}};
    const Separation known = finished(KernelSeparationSolver(data, training.kernel, true)).result();
    const Trained trained = train(data, training);
    CHECK(trained.end.progress == make_trainer(data, training, known)->run());
    if (trained.end.progress.epochs > short_epoch_cap && !trained.separation.bound) ++spared;
    if (trained.end.progress.epochs == short_epoch_cap) ++capped;
  }
  CHECK(spared > 0);
  CHECK(capped > 0);
}

}  // namespace
