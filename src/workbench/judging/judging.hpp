#pragma once

#include "core/classify/tuning.hpp"
#include "workbench/judging/assessment.hpp"
#include "workbench/judging/penalty_path.hpp"
#include "workbench/workbench.hpp"

namespace novikoff {

/// Judges the workbench's model, and helps to choose another. Only `on_test` ever sees a test point. Each result is
/// dropped as soon as something that it depends on changes, and no sooner.
///
/// The search runs when it is asked for. The rest run while they are watched (`lab::Watch`), and with many classes the
/// two assessments always do, since no one run knows the accuracy.
class Judging {
 public:
  Result<void> act(lab::Action action);
  /// All that is running.
  void cancel();
  /// After any change to the scene.
  void follow(const Workbench& bench);
  void advance(const Workbench& bench, Budget& budget);
  [[nodiscard]] bool busy(const Workbench& bench) const;

  /// Each is null unless it is running.
  [[nodiscard]] DividedWork* running_validation() { return validation_.running_job(); }
  [[nodiscard]] DividedWork* running_tuning() { return tuning_.running_job(); }

  /// Of `Workbench::classifier`. One that has no points stays idle.
  [[nodiscard]] const Experiment<Assessment>& on_test() const { return on_test_; }
  [[nodiscard]] const Experiment<Assessment>& on_training() const { return on_training_; }
  [[nodiscard]] const Experiment<CrossValidation>& validation() const { return validation_; }
  /// Why the cross-validation could not start.
  [[nodiscard]] const std::optional<Message>& obstacle() const { return obstacle_; }
  /// On the folds of the cross-validation, and with all of its settings but those that are searched.
  [[nodiscard]] const Experiment<Tuning>& tuning() const { return tuning_; }
  /// The search's cell that has the scene's settings. Null if none does.
  [[nodiscard]] const Tuning::Cell* present_cell() const;
  /// Of the scene's settings, if the cross-validation or the search has found it.
  [[nodiscard]] std::optional<double> validated_accuracy() const;
  /// Of the binary problem that is stepped through.
  [[nodiscard]] const Experiment<PenaltyPath>& penalties() const { return penalties_; }

  /// The learner is a linear SVM that takes a C.
  static bool has_penalty_path(const Training& training) {
    return training.is_svm() && training.learner().uses("C") && training.kernel_in_use().linear();
  }

 private:
  /// A finished search, with all that it depends on.
  struct Search {
    SharedData train;
    Training training;  ///< but for what the search varies
    Validation folding;
    Experiment<Tuning> tuning;
  };

  void follow_classifier(const Workbench& bench);
  void recall_search(const Workbench& bench);
  [[nodiscard]] Result<Indices> folds() const;
  [[nodiscard]] Result<void> start_tuning();
  void start_validation();
  /// Each of these is wanted, and has not yet come to an end.
  [[nodiscard]] bool test_due(const Workbench& bench) const;
  [[nodiscard]] bool training_due(const Workbench& bench) const;
  [[nodiscard]] bool validation_due(const Workbench& bench) const;
  [[nodiscard]] bool penalties_due(const Workbench& bench) const;

  // What the results are about.
  std::shared_ptr<const Classifier> classifier_;
  SharedData train_ = share(Dataset());
  Training training_;
  Validation folding_;
  BinaryProblem problem_;

  Experiment<Assessment> on_test_, on_training_;
  Experiment<CrossValidation> validation_;
  std::optional<Message> obstacle_;
  Experiment<Tuning> tuning_;
  std::optional<Search> earlier_search_;  ///< the last that was dropped, in case its settings come back
  Experiment<PenaltyPath> penalties_;
};

}  // namespace novikoff
