#include "core/learn/online/observers.hpp"

namespace novikoff {

void Pocket::observe(const WeightChange& change) {
  const std::size_t errors = change.count_errors(errors_);
  if (errors >= errors_) return;
  best_ = change.after;
  step_ = change.progress.steps;
  errors_ = errors;
}

void Pocket::report(const Plane& /*now*/, double rate, Snapshot& snapshot) const {
  snapshot.kept = Model(best_, rate);
  snapshot.kept_step = step_;
}

void Average::add(const Plane& weights, std::uint64_t visits) {
  const auto survived = static_cast<double>(visits - visits_);
  visits_ = visits;
  sum_.w.resize(weights.w.size());
  add_scaled(sum_.w, survived, weights.w);
  sum_.b += survived * weights.b;
}

void Average::observe(const WeightChange& change) {
  if (change.progress.visits > 0) add(change.before, change.progress.visits - 1);
}

void Average::report(const Plane& now, double rate, Snapshot& snapshot) const {
  const std::uint64_t visits = snapshot.progress.visits;
  Average total = *this;
  total.add(now, visits);
  snapshot.kept = visits == 0 ? snapshot.working : Model(total.sum_, rate / static_cast<double>(visits));
}

Observer observer_for(Keep keep) {
  if (keep == Keep::pocket) return Pocket();
  return keep == Keep::average ? Observer(Average()) : LastWeights();
}

}  // namespace novikoff
