#include "core/perceptron.hpp"

namespace novikoff {

bool scores_in_range(const Dataset& data, const Plane& start, bool bias) {
  const double size = norm(data.magnitudes());
  const bool vanishes = !bias && size > 0 && size < 1 / limits::magnitude;
  return !vanishes && norm(start.augmented()) <= 1e150;
}

Perceptron::Perceptron(SharedData data, const PerceptronOptions& options, Keep keep)
    : data_(std::move(data)),
      schedule_(data_, options),
      rate_(options.rate),
      bias_(options.bias),
      plane_(options.starting_plane(data_->features())),
      corrections_(data_->size()),
      keep_(keep) {
  for (double& weight : plane_.w) weight /= rate_;
  plane_.b /= rate_;
  before_ = plane_;
  if (keep_ == Keep::pocket) fill_pocket_if_better();
  if (keep_ == Keep::average) kept_.w.resize(data_->features());
  if (!scores_in_range(*data_, plane_, bias_)) schedule_.halt(Stop::range);
}

void Perceptron::advance(const Goal& goal, Budget& budget) { schedule_.advance(*this, goal, budget); }

void Perceptron::correct(std::size_t i, Budget& budget) {
  if (keep_ == Keep::average) {
    sum_weights(kept_, progress().visits - 1);
    kept_until_ = progress().visits - 1;
  }

  const Point x = data_->point(i);
  const int y = data_->label(i);
  std::swap(plane_, before_);
  for (std::size_t j = 0; j < x.size(); ++j) plane_.w[j] = before_.w[j] + y * x[j];
  plane_.b = bias_ ? before_.b + y : 0;
  ++corrections_[i];
  budget.spend(visit_cost());

  if (keep_ == Keep::pocket) {
    fill_pocket_if_better();
    budget.spend(data_->size() * visit_cost());
  }
}

void Perceptron::fill_pocket_if_better() {
  std::size_t errors = 0;
  for (std::size_t i = 0; i < data_->size(); ++i) {
    if (is_mistake(data_->label(i), score(i)) && ++errors >= pocket_errors_) return;
  }
  kept_ = plane_;
  kept_until_ = progress().steps;
  pocket_errors_ = errors;
}

void Perceptron::sum_weights(Plane& sum, std::uint64_t visits) const {
  const auto survived = static_cast<double>(visits - kept_until_);
  add_scaled(sum.w, survived, plane_.w);
  sum.b += survived * plane_.b;
}

Snapshot Perceptron::snapshot() const {
  Snapshot result = schedule_.snapshot(rate_);
  result.before = Model(before_, rate_);
  result.working = Model(plane_, rate_);
  if (keep_ == Keep::pocket) {
    result.kept = Model(kept_, rate_);
    result.kept_step = kept_until_;
  } else if (keep_ == Keep::average) {
    Plane sum = kept_;
    sum_weights(sum, progress().visits);
    result.kept = progress().visits == 0 ? result.working : Model(sum, rate_ / static_cast<double>(progress().visits));
  }
  return result;
}

std::size_t Perceptron::bytes() const {
  return sizeof(*this) + schedule_.bytes() + (3 * data_->features() + corrections_.size()) * sizeof(double);
}

}  // namespace novikoff
