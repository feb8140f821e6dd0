#include "core/learn/step_metrics.hpp"

#include <algorithm>

#include "core/data/extent.hpp"
#include "core/learn/online/linear_dual_trainer.hpp"
#include "core/learn/online/multiclass_trainer.hpp"
#include "core/learn/step_meter.hpp"

namespace novikoff {
namespace {

/// The direct solver may lengthen (w, b) by up to this share, so that no rounded score falls short of 1.
constexpr double direct_tolerance = 1e-6;
/// The most work that is done without a pause: all of a measurement, and one pass over the points.
constexpr std::uint64_t quick_work = 400'000, quick_pass = 4'000'000;

/// The multi-class perceptron's predictions, where a tie goes to the earliest class. Only the totals mean anything.
Task<Confusion> right_and_wrong(const Dataset& train, Point scores, std::span<const Model> models) {
  const Indices classes = classes_present(train);
  Confusion confusion;
  for (std::size_t i = 0; i < train.size(); ++i) {
    const auto score_of = [&](std::size_t c) { return models[c].score(train.point(i)); };
    const int label = train.label(i);
    const bool tied = scores[i] == 0;
    const bool right = tied ? std::ranges::max(classes, {}, score_of) == train.class_of(i) : label * scores[i] > 0;
    confusion.count(label, right ? label : -label);
    co_yield tied ? std::uint64_t{2} * classes.size() * models[0].cost() : 4;
  }
  co_return confusion;
}

/// The textbook's dual form has them by its own arithmetic, even where it has a plane.
bool keeps_scores(const Dataset& train, const Training& training) {
  return training.step_kind() == StepKind::dual_update &&
         !LinearDualTrainer::suits(train, training.kernel_in_use(), training.perceptron.order);
}

Task<Vector> scores_on(const Dataset& train, const Model& model) {
  if (const std::uint64_t cost = train.size() * model.cost(); cost <= quick_pass) {
    co_yield cost;
    co_return model.scores(train);
  }
  Vector scores(train.size());
  co_await for_each_index(train.size(), 2 * model.cost(),
                          [&](std::size_t i) { scores[i] = model.score(train.point(i)); });
  co_return scores;
}

}  // namespace

struct StepMeter::Subject {
  const Dataset& train;
  const Learner& learner;
  bool keeps_scores;
  SmoOptions svm;
  double penalty;
  Vector sizes;  ///< the points' magnitudes, once a report has needed them

  [[nodiscard]] std::uint64_t cost_of_pass() const {
    return std::uint64_t{learner.all_classes() ? train.classes() : 1} * (train.features() + 8);
  }
};

StepMeter::StepMeter(const Dataset& train, const Training& training)
    : subject_(std::make_shared<Subject>(train, training.learner(), keeps_scores(train, training),
                                         training.svm_in_use(), training.smo.penalty)) {
  const Learner& learner = training.learner();
  if (!learner.uses("tolerance")) subject_->svm.tolerance = learner.exact() ? 0 : direct_tolerance;
}

bool StepMeter::quick() const { return subject_->train.size() * subject_->cost_of_pass() <= quick_work; }

bool StepMeter::advance(Task<StepMetrics>& task, Budget& budget) const {
  if (!quick()) return task.advance(budget);
  Budget unlimited = Budget::unlimited();
  task.advance(unlimited);
  budget.spend(task.result().cost(subject_->train));
  return true;
}

Task<StepMetrics> StepMeter::measure(const Trainer& trainer) const {
  StepMetrics metrics{trainer.snapshot()};
  // A trainer with a kernel keeps its scores as it goes, and a plane's are those of its model.
  const bool kept = subject_->keeps_scores || !metrics.snapshot.working.plane();
  if (quick() || kept) metrics.scores = trainer.scores();
  const bool by_class = metrics.scores.empty() && subject_->learner.all_classes();
  return complete(subject_, std::move(metrics), by_class ? trainer.clone() : nullptr);
}

/// The scores are empty unless the trainer has given them. `of_classes` is then the multi-class perceptron, if any.
Task<StepMetrics> StepMeter::complete(std::shared_ptr<Subject> subject, StepMetrics metrics,
                                      std::unique_ptr<Trainer> of_classes) {
  const Dataset& train = subject->train;
  const Learner& learner = subject->learner;
  const Snapshot& now = metrics.snapshot;
  if (now.working.dual()) co_yield 2 * now.working.support_vectors().bytes() + 4 * train.size();  // the snapshot
  if (of_classes) {
    const auto& trainer = static_cast<const MulticlassTrainer&>(*of_classes);
    metrics.scores.resize(train.size());
    co_await for_each_index(train.size(), 2 * subject->cost_of_pass(),
                            [&](std::size_t i) { metrics.scores[i] = trainer.score_of(i); });
  } else if (metrics.scores.empty()) {
    metrics.scores = co_await scores_on(train, now.working);
  }
  metrics.fit = metrics.working_fit = Fit::of(train, metrics.scores);
  co_yield std::uint64_t{4} * train.size();
  if (now.kept) {
    metrics.scores = now.kept_scores;
    if (metrics.scores.empty()) metrics.scores = co_await scores_on(train, *now.kept);
    metrics.fit = Fit::of(train, metrics.scores);
    co_yield std::uint64_t{4} * train.size();
  }
  if (learner.all_classes() && train.many_classes()) {
    metrics.confusion = co_await right_and_wrong(train, metrics.scores, now.classes.after);
  } else {
    metrics.confusion = Confusion::of(train, metrics.scores);
  }
  if (learner.charts == Charts::objective_and_errors) {
    co_yield std::uint64_t{4} * train.size();
    metrics.objective = soft_margin_objective(train, now.working.plane()->w, metrics.scores, subject->penalty);
  }
  if (learner.maximises_margin) {
    co_yield std::uint64_t{2} * train.size();
    if (subject->sizes.empty() && now.working.plane()) {
      Extent extent = co_await Extent::of(train);
      if (subject->sizes.empty()) subject->sizes = std::move(extent.largest);  // another task may be reading them
    }
    metrics.kkt = co_await kkt_in_slices(train, now.working, metrics.scores, subject->svm, subject->sizes);
  }
  co_return metrics;
}

StepMetrics StepMetrics::of(const Trainer& trainer, const Dataset& train, const Training& training) {
  return finished(StepMeter(train, training).measure(trainer)).result();
}

double least_margin_of(const Dataset& data, Point scores) {
  double least = data.label(0) * scores[0];
  for (std::size_t i = 1; i < scores.size(); ++i) least = std::min(least, data.label(i) * scores[i]);
  return least;
}

}  // namespace novikoff
