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

void SumOverVisits::change(Vector values, const Progress& progress) {
  const std::uint64_t earlier = progress.visits > 0 ? progress.visits - 1 : 0;
  sums_.resize(values.size());
  add_scaled(sums_, static_cast<double>(earlier - visits_), values_);
  values_ = std::move(values);
  visits_ = earlier;
}

Vector SumOverVisits::total(std::uint64_t visits) const {
  Vector result = sums_;
  add_scaled(result, static_cast<double>(visits - visits_), values_);
  return result;
}

Tally::Tally(Vote empty) : log_(std::make_shared<std::vector<Vote::Update>>()), vote_(std::move(empty)) {
  vote_.log = log_;
}

void Tally::observe(const WeightChange& change) {
  vote_.size = static_cast<std::size_t>(change.progress.steps);
  if (log_->size() < vote_.size) log_->push_back({change.point, change.progress.visits});
  Vector signs = change.scores();
  for (double& score : signs) score = sign(score);
  votes_.change(std::move(signs), change.progress);
}

void Tally::report(const Plane& /*now*/, double /*rate*/, Snapshot& snapshot) const {
  Vote vote = vote_;
  vote.visits = snapshot.progress.visits;
  snapshot.kept_scores = votes_.total(vote.visits);
  snapshot.kept = Model(std::move(vote));
}

Observer observer_for(Keep keep, const SharedData& data, const Plane& start, const PerceptronOptions& options) {
  if (keep == Keep::vote) return Tally({.points = data, .bias = options.bias, .rate = options.rate, .start = start});
  if (keep == Keep::pocket) return Pocket();
  return keep == Keep::average ? Observer(Average()) : LastWeights();
}

}  // namespace novikoff
