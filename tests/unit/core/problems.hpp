#pragma once

#include <doctest.h>

#include <array>

#include "core/data/split.hpp"
#include "core/learn/online/dual_trainer.hpp"
#include "core/learn/online/primal_trainer.hpp"
#include "core/learn/online/rules/perceptron.hpp"
#include "core/learn/svm/smo.hpp"
#include "core/learn/training.hpp"
#include "core/numeric/random.hpp"

namespace novikoff {

using Perceptron = PrimalTrainer<PerceptronRule>;

}  // namespace novikoff

namespace novikoff::problems {

inline SharedData make(std::size_t features, Vector x, const Vector& y) {
  return share(*Dataset::make(features, std::move(x), y));
}

/// Li Hang's Examples 2.1, 2.2, 7.1 and 7.2.
inline SharedData example() { return make(2, {3, 3, 4, 3, 1, 1}, {1, 1, -1}); }
inline SharedData exercise_7_2() { return make(2, {1, 2, 2, 3, 3, 3, 2, 1, 3, 2}, {1, 1, 1, -1, -1}); }
inline SharedData exclusive_or() { return make(2, {0, 0, 2, 2, 0, 2, 2, 0}, {1, 1, -1, -1}); }

struct Kind {
  bool bias = true;
  double noise = 0;  ///< the share of labels that are flipped
  double grain = 0;  ///< coordinates are multiples of this, which makes ties
};

/// 4 to 19 points in 1 to 4 dimensions, in turn on either side of a plane.
inline SharedData seeded(std::uint32_t seed, Kind kind = {}) {
  Random random(seed, Random::Stream::data);
  Plane plane{Vector(1 + random.below(4))};
  for (double& weight : plane.w) weight = random.normal();
  plane = plane.scaled(1 / norm(plane.w));
  if (kind.bias) plane.b = random.uniform(-0.4, 0.4);
  Dataset data(plane.w.size());
  for (const std::size_t points = 4 + random.below(16); data.size() < points;) {
    Vector x(data.features());
    for (double& value : x) value = random.uniform(-1, 1);
    for (double& value : x) value = kind.grain > 0 ? std::round(value / kind.grain) * kind.grain : value;
    const int side = data.size() % 2 == 0 ? 1 : -1;
    if (side * plane.score(x) > 0.1) data.add(x, data.size() > 1 && random.uniform() < kind.noise ? -side : side);
  }
  return share(std::move(data));
}

inline constexpr std::array orders{Order::cyclic, Order::first, Order::shuffled,
                                   Order::random, Order::worst, Order::manual};

/// With picks enough for a manual order to make most of its mistakes.
inline PerceptronOptions in_order(Order order, const Dataset& data, std::uint32_t seed) {
  PerceptronOptions options{.order = order, .seed = seed};
  Random random(seed, Random::Stream::order);
  while (order == Order::manual && options.picks.size() < 400) options.picks.push_back(random.below(data.size()));
  return options;
}

/// Runs to the end, and gives the point of each mistake.
inline Indices mistakes_of(Trainer&& trainer) {
  Indices points;
  while (trainer.step().steps > points.size()) points.push_back(std::get<Visit>(trainer.snapshot().step).point);
  return points;
}

inline void check_near(Point got, const Vector& want, double tolerance) {
  REQUIRE(got.size() == want.size());
  for (std::size_t j = 0; j < want.size(); ++j) CHECK(got[j] == doctest::Approx(want[j]).epsilon(tolerance));
}

}  // namespace novikoff::problems
