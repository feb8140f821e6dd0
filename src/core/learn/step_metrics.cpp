#include "core/learn/step_metrics.hpp"

namespace novikoff {
namespace {

/// The direct solver may lengthen (w, b) by up to this share, so that no rounded score falls short of 1.
constexpr double direct_tolerance = 1e-6;

}  // namespace

StepMetrics StepMetrics::of(const Trainer& trainer, const Dataset& train, const Training& training) {
  StepMetrics metrics{trainer.snapshot(), trainer.scores()};
  metrics.fit = metrics.working_fit = Fit::of(train, metrics.scores);
  if (metrics.snapshot.kept) {
    const Vector& counted = metrics.snapshot.kept_scores;
    metrics.scores = counted.empty() ? metrics.snapshot.kept->scores(train) : counted;
    metrics.fit = Fit::of(train, metrics.scores);
  }
  metrics.confusion = Confusion::of(train, metrics.scores);
  if (training.learner().charts == Charts::objective_and_errors) {
    metrics.objective =
        soft_margin_objective(train, metrics.snapshot.working.plane()->w, metrics.scores, training.smo.penalty);
  }
  if (training.learner().maximises_margin) {
    SmoOptions options = training.svm_in_use();
    if (!training.learner().uses("tolerance")) options.tolerance = training.learner().exact() ? 0 : direct_tolerance;
    metrics.kkt = KktReport::of(train, metrics.snapshot.working, metrics.scores, options);
  }
  return metrics;
}

}  // namespace novikoff
