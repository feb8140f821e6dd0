#pragma once

#include "core/classify/classifier.hpp"
#include "core/learn/train.hpp"

namespace novikoff {

struct TrainedClassifier {
  Classifier classifier;
  Training fitted;
  std::vector<Trained> runs;  ///< one for each problem. Their indices count within its own points.

  /// `converged` if every run did. Otherwise the gravest of their reasons.
  [[nodiscard]] Stop stop() const;
  /// The points that are a support vector in some problem. `data` is what it was trained on.
  [[nodiscard]] Indices support_vectors(const Dataset& data) const;
};

/// Fits the filling and the scaling on all of the points, and then trains each binary problem in turn, in slices. It
/// ends at the first problem that has no hard margin.
class ClassifierJob {
 public:
  /// `training` has passed its `check`. Where there are several problems to train, a manual order gives way to the
  /// cyclic one.
  ClassifierJob(SharedData data, Training training);

  bool advance(Budget& budget);
  [[nodiscard]] double share_done() const;
  /// Until it is done, the problems that are left have their models so far, with `Stop::stopped`.
  [[nodiscard]] TrainedClassifier result() const;

 private:
  [[nodiscard]] TrainingJob job_for(std::size_t problem) const;

  SharedData mapped_;
  TrainedClassifier so_far_;
  std::optional<TrainingJob> job_;
  bool refused_ = false;
};

/// The runs' own warnings, each kind once, and then the advice on the classifier as a whole. `data` is what it was
/// trained on.
Task<std::vector<Warning>> warnings_about(const TrainedClassifier& trained, SharedData data);

/// The same settings for other points than those that the picks count.
Training without_picks(Training training);

}  // namespace novikoff
