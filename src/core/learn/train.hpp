#pragma once

#include "core/learn/step_metrics.hpp"
#include "core/learn/warnings.hpp"

namespace novikoff {

/// A run at its end.
struct Trained {
  Snapshot end;
  /// As much as had to be found out on the way. For the exact SVM, it is the answer. With it, `make_trainer`
  /// gives the same steps from the start, though it may cap an online learner sooner.
  Separation separation;
  std::optional<KktReport> kkt;  ///< for SMO and the soft margin
  std::vector<Warning> warnings;
};

/// Trains in slices, with the same caps and solvers as the page. `training` has passed its `check`. With a feature map
/// or scaling, the model is a function of φ(x), where φ is the feature map of the `fitted` settings.
class TrainingJob {
 public:
  TrainingJob(const SharedData& data, const Training& training);

  /// True once it is done.
  bool advance(Budget& budget) { return task_.advance(budget); }
  /// Of its cap, from 0 to 1. A run may end well before that.
  [[nodiscard]] double share_done() const;
  [[nodiscard]] Progress progress() const;
  /// Until it is done, this is the model so far, with `Stop::stopped`.
  [[nodiscard]] Trained result() const;

  struct State;

 private:
  std::shared_ptr<State> state_;
  Task<> task_;
};

/// The same in one go.
Trained train(const SharedData& data, const Training& training);

/// `trainer.run(goal)`, as work that can be paused.
Task<> run_in_slices(Trainer& trainer, Goal goal = {});

/// A perceptron's run, beside Novikoff's bound and the hard-margin SVM.
struct BoundCheck {
  Snapshot perceptron;
  Separation separation;
  std::vector<Warning> svm_warnings;
};

/// The data has both classes, and the options have passed their `check`.
BoundCheck check_bound(const SharedData& data, const PerceptronOptions& options);

}  // namespace novikoff
