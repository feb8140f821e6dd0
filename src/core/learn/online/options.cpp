#include "core/learn/online/options.hpp"

#include <algorithm>

#include "core/learn/settings.hpp"
#include "core/numeric/random.hpp"

namespace novikoff {

Result<void> PerceptronOptions::check(std::size_t points, std::size_t features) const {
  if (auto valid = check_settings({.perceptron = *this}); !valid) return valid;
  if (std::ranges::any_of(picks, [&](std::size_t i) { return i >= points; })) {
    return fail(ErrorCode::option, "Each pick must be the index of a point.");
  }
  if (order == Order::cyclic && first_point > 0 && first_point >= points) {
    return fail(ErrorCode::option, "The first point must be the index of a training point.");
  }
  if (start != Start::typed) return {};
  if (typed_start.w.size() != features) return fail(ErrorCode::option, "The start needs one weight a feature.");
  if (!check_coordinates(typed_start.augmented(), 1)) {
    return fail(ErrorCode::option, "The start's weights must be finite, and within ±1e100.");
  }
  return {};
}

Plane PerceptronOptions::starting_plane(std::size_t features) const {
  Plane plane = start == Start::typed ? typed_start : Plane{Vector(features)};
  if (start == Start::random) {
    Random random(seed, Random::Stream::start);
    const auto draw = [&] { return std::round(random.uniform(-100, 100)) / 100; };  // short enough to copy by hand
    std::ranges::generate(plane.w, draw);
    plane.b = draw();
  }
  if (!bias) plane.b = 0;
  return plane;
}

Plane PerceptronOptions::start_in_units_of_rate(std::size_t features) const {
  Plane plane = starting_plane(features);
  for (double& weight : plane.w) weight /= rate;
  plane.b /= rate;
  return plane;
}

bool scores_in_range(double size, const Plane& weights, bool bias) {
  const bool vanishes = !bias && size > 0 && size < 1 / limits::magnitude;
  return !vanishes && norm(weights.augmented()) <= largest_weight;
}

std::uint64_t default_epoch_cap(const Dataset& data, bool separable) {
  if (!separable) return short_epoch_cap;
  const std::uint64_t epoch_cost = std::uint64_t{data.size()} * (data.features() + 8) + 20;
  return std::max(short_epoch_cap, 2'000'000'000 / epoch_cost / 1000 * 1000);
}

}  // namespace novikoff
