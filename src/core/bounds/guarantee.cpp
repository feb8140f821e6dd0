#include "core/bounds/guarantee.hpp"

#include <algorithm>

namespace novikoff {

Guarantee Guarantee::of(const Training& training, const MistakeBound& bound, std::size_t features) {
  // Each is written as a multiple of (R/γ)², which was rounded only once.
  const auto radius_squared = static_cast<double>(bound.radius.squared);
  const double rate = training.perceptron.rate;
  const Theorem theorem = training.learner().theorem;
  if (theorem == Theorem::margin) {
    const double threshold = training.perceptron.threshold;
    const double growth = radius_squared + 2 * threshold / rate;
    return {Counted::updates, bound.limit * (growth / radius_squared), bound.gamma * threshold / (rate * growth)};
  }
  if (theorem == Theorem::passive_aggressive) {
    const double penalty = training.smo.penalty;
    if (penalty == hard_margin) return {Counted::squared_losses, bound.limit};
    return {Counted::mistakes, bound.limit * std::max(1.0, 1 / (penalty * radius_squared))};
  }
  return {Counted::mistakes, bound.limit_from(training.start_in_use(features), rate)};
}

double Guarantee::count_in(const Snapshot& run) const {
  if (counted == Counted::squared_losses) return run.squared_losses;
  return static_cast<double>(counted == Counted::updates ? run.progress.steps : run.progress.mistakes);
}

}  // namespace novikoff
