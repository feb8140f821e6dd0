#include "workbench/run/timeline.hpp"

#include <doctest.h>

#include <algorithm>

#include "core/numeric/random.hpp"
#include "workbench/run/run.hpp"

using namespace novikoff;

namespace {

void arrive(Timeline& timeline, std::int64_t slice) {
  while (timeline.busy()) {
    Budget budget(slice);
    timeline.advance(budget);
  }
}

Training random_training(Algorithm algorithm, Random& random) {
  Training training{.algorithm = algorithm};
  training.perceptron.rate = 0.1;
  training.perceptron.order = static_cast<Order>(random.below(5));
  training.perceptron.start = static_cast<Start>(random.below(2));
  training.perceptron.max_epochs = 400;
  training.kernel.type = static_cast<KernelType>(random.below(3));
  training.smo.max_steps = 1500;
  return training;
}

}  // namespace

TEST_CASE("any way of reaching a step gives the very state that running straight there does") {
  for (std::uint32_t seed = 0; seed < 36; ++seed) {
    Random random(seed, Random::Stream::order);
    const Training training = random_training(static_cast<Algorithm>(seed % 6), random);
    const bool noisy = seed % 4 == 0 && training.algorithm != Algorithm::hard_margin_svm;
    const SharedData data =
        share(generate({.points = 30, .margin = 0.05, .offset = 2, .noise = noisy ? 0.1 : 0, .seed = seed}));
    const auto start = make_trainer(data, training, separate(data));
    Timeline timeline(start->clone(), 4 * start->bytes());  // so little memory that the checkpoints are thinned
    const auto slice = 50 + static_cast<std::int64_t>(random.below(20'000));
    arrive(timeline, slice);
    const auto total = static_cast<std::size_t>(timeline.frontier().steps);
    REQUIRE(total > 0);

    for (int jump = 0; jump < 8; ++jump) {
      const std::uint64_t step = random.below(total);
      for (const std::uint64_t on_the_way : {step, step - std::min<std::uint64_t>(step, 1), step}) {
        timeline.seek({.steps = on_the_way});
        arrive(timeline, slice);
      }
      const auto straight = start->clone();
      straight->run({.steps = step});
      CHECK(timeline.cursor().snapshot() == straight->snapshot());
      CHECK(timeline.cursor().scores() == straight->scores());
    }
  }
}

TEST_CASE("a long run stays within its memory, and can be stopped and resumed") {
  const SharedData data = share(generate({.shape = Shape::xor_quadrants}));
  Training training;
  training.perceptron.max_epochs = 20'000;
  const auto start = make_trainer(data, training, {});
  const std::size_t memory = 10 * start->bytes();
  Timeline timeline(start->clone(), memory);

  timeline.seek({});
  Budget budget(500'000);
  timeline.advance(budget);
  timeline.stop();
  const Progress stopped_at = timeline.cursor().progress();
  CHECK(stopped_at.steps > 0);
  CHECK(timeline.stopped());
  CHECK_FALSE(timeline.busy());

  timeline.resume();
  arrive(timeline, 100'000);
  CHECK(timeline.cursor().progress() == stopped_at);
  CHECK(timeline.frontier() == start->clone()->run());
  CHECK(timeline.frontier().stop == Stop::cap);
  CHECK(timeline.bytes() <= memory);
  CHECK(timeline.bytes() >= memory / 2);
}

TEST_CASE("on points so many that a run's jobs take turns, it shows all that it would in one slice") {
  Scene scene;
  scene.data = share(generate({.points = 100'000, .margin = 0.05}));
  scene.training.algorithm = Algorithm::hard_margin_svm;
  const Analysis analysis = finished(Analysis(scene));
  const Run whole = finished(Run(scene.training, analysis, {}));
  REQUIRE_FALSE(whole.busy());

  Run sliced(scene.training, analysis, {});
  while (sliced.busy()) {
    Budget budget(400'000);
    sliced.advance(budget);
    if (!sliced.on_its_way()) REQUIRE(sliced.progress() == whole.progress());
  }
  CHECK(sliced.metrics().snapshot == whole.metrics().snapshot);
  CHECK(std::ranges::equal(sliced.recent_steps(), whole.recent_steps()));
  CHECK(std::ranges::equal(sliced.curve().samples(), whole.curve().samples(), {}, &Curve::Sample::dual,
                           &Curve::Sample::dual));
}
