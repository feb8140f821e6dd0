#include "core/learn/step_metrics.hpp"

namespace novikoff {

StepMetrics StepMetrics::of(const Trainer& trainer, const Dataset& train, const Training& training) {
  StepMetrics metrics{trainer.snapshot(), trainer.scores()};
  metrics.fit = metrics.working_fit = Fit::of(train, metrics.scores);
  if (metrics.snapshot.kept) {
    metrics.scores = metrics.snapshot.kept->scores(train);
    metrics.fit = Fit::of(train, metrics.scores);
  }
  metrics.confusion = Confusion::of(train, metrics.scores);
  if (training.learner().maximises_margin) {
    const double tolerance = training.learner().uses("tolerance") ? training.smo.tolerance : 0;
    metrics.kkt = KktReport::of(train, metrics.snapshot.working, metrics.scores, training.penalty_in_use(), tolerance);
  }
  return metrics;
}

}  // namespace novikoff
