#include "core/learn/online/dual_trainer.hpp"

#include "core/numeric/double_double.hpp"

namespace novikoff {

void DualAverage::observe(const WeightChange& change) {
  if (change.progress.steps > 0) missed_[change.point] += static_cast<double>(change.progress.visits - 1);
  scores_.change(change.scores(), change.progress);
}

void DualAverage::report(const SharedData& data, Point counts, bool bias, double rate, Snapshot& snapshot) const {
  const auto visits = static_cast<double>(snapshot.progress.visits);
  const double unit = rate / std::max(1.0, visits);
  Vector sums(counts.size());
  Plane plane;
  for (std::size_t i = 0; i < sums.size(); ++i) {
    sums[i] = counts[i] * visits - missed_[i];
    if (bias) plane.b += data->label(i) * sums[i];
  }
  snapshot.kept = Model(data, snapshot.working.kernel(), sums, plane, unit);
  snapshot.kept_scores = scores_.total(snapshot.progress.visits);
  for (double& score : snapshot.kept_scores) score *= unit;
}

DualTrainer::DualTrainer(SharedData data, const PerceptronOptions& options, Kernel kernel, Keep keep)
    : data_(std::move(data)),
      schedule_(data_, options),
      rate_(options.rate),
      bias_(options.bias),
      kernel_(kernel),
      gram_(std::make_shared<GramMatrix>(data_, kernel)),
      corrections_(data_->size()),
      scores_(data_->size()),
      plane_{Vector(kernel.linear() ? data_->features() : 0)},
      before_(plane_) {
  // R is at most the length of the magnitudes, so they need not be found unless it is tiny.
  const bool tiny = kernel.linear() && gram_->largest() < 1e-190;
  if (!gram_->in_range() || (tiny && !scores_in_range(norm(data_->magnitudes()), plane_, bias_)))
    schedule_.halt(Stop::range);
  if (keep == Keep::average) observer_ = DualAverage(data_->size());
  if (keep == Keep::vote) observer_ = Tally({.points = data_, .kernel = kernel, .bias = bias_, .rate = rate_});
  tell_observer();
}

void DualTrainer::tell_observer() {
  const auto count_errors = [&](std::size_t enough) { return schedule_.count_errors(*this, enough); };
  const auto scores = [&] { return scores_; };
  const WeightChange change{before_, plane_, progress(), schedule_.updated_point(), count_errors, scores};
  std::visit([&](auto& observer) { observer.observe(change); }, observer_);
}

void DualTrainer::advance(const Goal& goal, Budget& budget) { schedule_.advance(*this, goal, budget); }

void DualTrainer::update(const Visit& visit, Budget& budget) {
  const std::size_t i = visit.point;
  const int y = data_->label(i);
  before_ = plane_;
  DualPerceptronRule::update(corrections_[i], plane_.b, y, bias_);
  DualPerceptronRule::update_scores(scores_, gram_->row(i, budget), y, bias_);
  budget.spend(scores_.size() + 2 * plane_.w.size());
  if (!std::holds_alternative<LastWeights>(observer_)) {
    tell_observer();
    budget.spend(std::uint64_t{3} * scores_.size());
  }
  if (!kernel_.linear()) return;

  add_scaled(plane_.w, y, data_->point(i));
  // Either form sums k terms of size up to R², through about k + n roundings.
  const auto k = static_cast<double>(progress().steps);
  tie_width_ =
      4 * epsilon<double> * (k + static_cast<double>(data_->features())) * k * (gram_->largest() + (bias_ ? 1 : 0));
}

Snapshot DualTrainer::snapshot() const {
  Snapshot result = schedule_.snapshot(rate_);
  result.working = Model(data_, kernel_, corrections_, plane_, rate_);
  Vector earlier = corrections_;
  if (progress().steps > 0) --earlier[schedule_.updated_point()];
  result.before = Model(data_, kernel_, earlier, before_, rate_, &result.working);
  if (progress().steps > 0) result.factor = data_->label(schedule_.updated_point());
  if (const auto* tally = std::get_if<Tally>(&observer_)) tally->report(plane_, rate_, result);
  if (const auto* mean = std::get_if<DualAverage>(&observer_)) mean->report(data_, corrections_, bias_, rate_, result);
  return result;
}

Vector DualTrainer::scores() const {
  Vector result(scores_.size());
  for (std::size_t i = 0; i < result.size(); ++i) result[i] = rate_ * score(i);
  return result;
}

std::size_t DualTrainer::bytes() const {
  const std::size_t vectors = std::holds_alternative<LastWeights>(observer_) ? 2 : 5;
  return sizeof(*this) + schedule_.bytes() + vectors * (scores_.size() + plane_.w.size()) * sizeof(double);
}

}  // namespace novikoff
