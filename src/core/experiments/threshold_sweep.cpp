#include "core/experiments/threshold_sweep.hpp"

#include "core/classify/classifier_job.hpp"
#include "core/experiments/tables.hpp"
#include "core/learn/settings.hpp"

namespace novikoff {

ThresholdSweep::ThresholdSweep(SharedData data, Training training, MistakeBound bound)
    : data_(std::move(data)), training_(without_picks(std::move(training))), bound_(std::move(bound)) {
  training_.perceptron.max_epochs = largest_count;
  const double unit = training_.perceptron.rate * square(bound_.radius.length);
  // A threshold is at most 1e100, and a power of ten below 1e-300 would lose its digits.
  const int middle = static_cast<int>(std::clamp(std::round(std::log10(unit)), -290.0, 98.0));
  for (int exponent = middle - 3; exponent <= middle + 2; ++exponent) {
    const double power = std::pow(10, std::abs(exponent));
    for (const double digit : {1, 2, 5}) thresholds_.push_back(exponent < 0 ? digit / power : digit * power);
  }
  thresholds_.resize(thresholds_.size() - 2);
}

Guarantee ThresholdSweep::guarantee_at(double threshold) const {
  Training training = training_;
  training.perceptron.threshold = threshold;
  return Guarantee::of(training, bound_, data_->features());
}

bool ThresholdSweep::advance(Budget& budget) {
  while (!done_ && !budget.spent()) {
    const double threshold = training_.perceptron.threshold = thresholds_[samples_.size()];
    if (!trainer_) trainer_ = make_trainer(data_, training_, {});
    // Pieces of one size, so that where the sweep ends does not depend on the slices.
    constexpr std::int64_t piece = 500'000;
    Budget part(piece);
    trainer_->advance({}, part);
    work_left_ -= piece - part.left();
    budget.spend(static_cast<std::uint64_t>(piece - part.left()));

    const Progress end = trainer_->progress();
    if (end.stop == Stop::converged) {
      const double margin = augmented_margin(*data_, *trainer_->snapshot().working.plane());
      samples_.push_back({threshold, end.steps, margin, guarantee_at(threshold)});
      trainer_.reset();
      budget.spend(data_->bytes());
    }
    const bool failed = end.stop != Stop::converged && end.stop != Stop::running;
    done_ = failed || work_left_ <= 0 || samples_.size() == thresholds_.size();
  }
  return done_;
}

std::string csv_of(const ThresholdSweep& sweep) {
  Csv csv("threshold,updates,most_updates,margin,guaranteed_margin");
  for (const ThresholdSweep::Sample& each : sweep.samples()) {
    csv.cell(each.threshold).count(each.updates).cell(each.guarantee.limit);
    csv.cell(each.margin).cell(each.guarantee.least_margin).end_row();
  }
  return csv.text();
}

}  // namespace novikoff
