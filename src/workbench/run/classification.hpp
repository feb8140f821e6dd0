#pragma once

#include "core/classify/classifier_job.hpp"

namespace novikoff {

/// Many classes: every binary problem trained to its end, whichever one is being stepped through. The multi-class
/// perceptron has none to train, since its one run is the classifier.
class Classification {
 public:
  /// Nothing is worked out until the first `advance`.
  Classification(SharedData train, Training training) : train_(std::move(train)), training_(std::move(training)) {}

  void advance(Budget& budget);
  void set_stopped(bool stopped) { stopped_ = stopped; }
  [[nodiscard]] bool busy() const { return !trained_ && !stopped_ && !training_.learner().all_classes(); }
  [[nodiscard]] double share_done() const { return job_ ? job_->share_done() : 0; }
  /// Null unless it is under way.
  [[nodiscard]] DividedWork* running_job() { return busy() && job_ ? &*job_ : nullptr; }
  /// Null until it is done.
  [[nodiscard]] const TrainedClassifier* trained() const { return trained_.get(); }
  /// Null too if some problem has no hard margin.
  [[nodiscard]] const std::shared_ptr<const Classifier>& classifier() const { return classifier_; }

 private:
  SharedData train_;
  Training training_;
  bool stopped_ = false;
  std::optional<Task<std::optional<ClassifierJob>>> preparing_;
  std::optional<ClassifierJob> job_;
  std::shared_ptr<const TrainedClassifier> trained_;
  std::shared_ptr<const Classifier> classifier_;
};

}  // namespace novikoff
