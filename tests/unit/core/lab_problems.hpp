#pragma once

#include "core/data/dataset.hpp"
#include "core/numeric/budget.hpp"
#include "core/numeric/random.hpp"

namespace novikoff::lab_problems {

/// Li Hang's Example 2.1.
inline SharedData textbook() { return share(*Dataset::make(2, {3, 3, 4, 3, 1, 1}, Vector{1, 1, -1})); }

/// 2 to 13 points in 1 to 5 dimensions, on either side of a plane, with a share `noise` of the labels flipped. Every
/// third set has whole coordinates, and so repeated points and exact ties.
inline SharedData seeded(std::uint32_t seed, bool bias, double noise = 0) {
  Random random(seed, Random::Stream::data);
  Plane plane{Vector(1 + random.below(5))};
  for (double& weight : plane.w) weight = random.normal();
  plane = plane.scaled(1 / norm(plane.w));
  if (bias) plane.b = random.uniform(-1, 1);
  Dataset data(plane.w.size());
  for (const std::size_t points = 2 + random.below(12); data.size() < points;) {
    Vector x(data.features());
    for (double& value : x) value = seed % 3 == 0 ? std::round(random.uniform(-3, 3)) : random.uniform(-3, 3);
    const int side = data.size() % 2 == 0 ? 1 : -1;
    if (side * plane.score(x) > 0.2) data.add(x, data.size() > 1 && random.uniform() < noise ? -side : side);
  }
  return share(std::move(data));
}

/// Runs a job to its end in the smallest slices.
template <class Job>
Job in_slices(Job job) {
  for (Budget budget(1); !job.advance(budget);) budget = Budget(1);
  return job;
}

}  // namespace novikoff::lab_problems
