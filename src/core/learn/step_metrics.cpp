#include "core/learn/step_metrics.hpp"

#include <algorithm>

namespace novikoff {
namespace {

/// The direct solver may lengthen (w, b) by up to this share, so that no rounded score falls short of 1.
constexpr double direct_tolerance = 1e-6;

/// The multi-class perceptron's predictions, where a tie goes to the earliest class. Only the totals mean anything.
Confusion right_and_wrong(const Dataset& train, Point scores, std::span<const Model> models) {
  const Indices classes = classes_present(train);
  Confusion confusion;
  for (std::size_t i = 0; i < train.size(); ++i) {
    const auto score_of = [&](std::size_t c) { return models[c].score(train.point(i)); };
    const int label = train.label(i);
    const bool right =
        scores[i] == 0 ? *std::ranges::max_element(classes, {}, score_of) == train.class_of(i) : label * scores[i] > 0;
    confusion.count(label, right ? label : -label);
  }
  return confusion;
}

}  // namespace

StepMetrics StepMetrics::of(const Trainer& trainer, const Dataset& train, const Training& training) {
  StepMetrics metrics{trainer.snapshot(), trainer.scores()};
  metrics.fit = metrics.working_fit = Fit::of(train, metrics.scores);
  if (metrics.snapshot.kept) {
    const Vector& counted = metrics.snapshot.kept_scores;
    metrics.scores = counted.empty() ? metrics.snapshot.kept->scores(train) : counted;
    metrics.fit = Fit::of(train, metrics.scores);
  }
  const bool by_class = training.learner().all_classes() && train.many_classes();
  metrics.confusion = by_class ? right_and_wrong(train, metrics.scores, metrics.snapshot.classes.after)
                               : Confusion::of(train, metrics.scores);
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
