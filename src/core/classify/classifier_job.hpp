#pragma once

#include "core/classify/classifier.hpp"
#include "core/learn/train.hpp"
#include "core/sharing/divided_work.hpp"

namespace novikoff {

struct TrainedClassifier {
  Classifier classifier;
  Training fitted;
  /// One for each problem. Their indices count within its own points. With many classes, they do without the model
  /// before the last step, and the limits on α.
  std::vector<Trained> runs;

  /// `converged` if every run did. Otherwise the gravest of their reasons.
  [[nodiscard]] Stop stop() const;
  /// The points that are a support vector in some problem. `data` is what it was trained on.
  [[nodiscard]] Indices support_vectors(const Dataset& data) const;
};

/// Fits the filling and the scaling on all of the points, and then trains each binary problem as a part of its own. It
/// ends at the first problem that has no hard margin.
class ClassifierJob final : public DividedWork {
 public:
  /// `training` has passed its `check`. Where there are several problems to train, a manual order gives way to the
  /// cyclic one.
  ClassifierJob(SharedData data, Training training);
  /// The same, with the filling and the scaling as work that can be paused. It is never empty.
  static Task<std::optional<ClassifierJob>> prepare(SharedData data, Training training);

  [[nodiscard]] double share_done() const;
  /// Until it is done, the problems that are left have their models so far, with `Stop::stopped`.
  [[nodiscard]] TrainedClassifier result() const;

  void describe(Archive& archive) const override;
  [[nodiscard]] Size size() const override { return {mapped_->size(), mapped_->features()}; }

 private:
  ClassifierJob(TrainedClassifier untrained, SharedData mapped);

  bool work_on(std::size_t part, Budget& budget) override;
  void drop_part() override;
  void transfer(std::size_t part, Archive& archive) override;
  bool combine(std::size_t part) override { return runs_[part]->end.progress.stop != Stop::not_separable; }

  SharedData mapped_;
  TrainedClassifier untrained_;  ///< with no runs or models
  std::vector<std::shared_ptr<const Trained>> runs_;
  std::optional<Task<SharedData>> gathering_;  ///< the points of the part that is begun
  std::optional<TrainingJob> job_;
};

/// The runs' own warnings, each kind once, and then the advice on the classifier as a whole. `data` is what it was
/// trained on.
Task<std::vector<Warning>> warnings_about(const TrainedClassifier& trained, SharedData data);

/// The same settings for other points than those that the picks count.
Training without_picks(Training training);

}  // namespace novikoff
