#pragma once

#include "core/experiments/step_curves.hpp"
#include "workbench/lab/trial_reports.hpp"
#include "workbench/workbench.hpp"

namespace novikoff {

/// The experiments on generalisation: repeated trials, and the errors against the step and against N. They take the
/// scene's learner, and the pinned one beside it.
///
/// Each runs while it is watched (`lab::Watch`), with the settings that the scene holds, so opening a scene reproduces
/// it. Its results are dropped as soon as something that they depend on changes, except by loading one of its trials.
class Generalisation {
 public:
  /// An experiment, and what it is about.
  template <class Job>
  struct Study : Experiment<Job> {
    Scene scene;
    std::optional<Message> obstacle;  ///< why it could not start
    double share_reported = 0;

    [[nodiscard]] bool unfinished() const { return !obstacle && (this->job() == nullptr || this->running()); }
  };

  void act(lab::Action action, lab::Watch watched);
  /// All that is running.
  void cancel() { act(lab::Action::cancel_trials, {.repeat = true, .step_curves = true, .learning_curve = true}); }
  /// After any change to the scene.
  void follow(const Scene& scene);
  void advance(const Workbench& bench, Budget& budget);
  [[nodiscard]] bool busy(lab::Watch watched) const;

  /// Each is null unless it is running.
  [[nodiscard]] DividedWork* running_repeat() { return repeat_.running_job(); }
  [[nodiscard]] DividedWork* running_learning_curve() { return learning_curve_.running_job(); }

  [[nodiscard]] const Study<Repeat>& repeat() const { return repeat_; }
  /// While the trials run it is a little behind them. Null before the first has ended.
  [[nodiscard]] const RepeatReport* report() const { return report_ ? &*report_ : nullptr; }
  /// The edit that puts a trial that has ended on the timeline.
  [[nodiscard]] edit::LoadTrial loading(std::size_t trial) const;
  /// The trial whose runs this scene has, if any.
  [[nodiscard]] std::optional<std::size_t> loaded_trial(const Scene& scene) const;

  [[nodiscard]] const Study<StepCurves>& step_curves() const { return step_curves_; }
  [[nodiscard]] const Study<LearningCurve>& learning_curve() const { return learning_curve_; }
  /// One for each of its sizes, or none.
  [[nodiscard]] const std::vector<TrialSummaries>& by_size() const { return by_size_; }

 private:
  void advance_repeat(const Workbench& bench, Budget& budget);
  void advance_step_curves(const Workbench& bench, Budget& budget);
  void advance_learning_curve(const Workbench& bench, Budget& budget);
  void update_reports();

  Study<Repeat> repeat_;
  std::optional<RepeatReport> report_;
  Study<StepCurves> step_curves_;
  Study<LearningCurve> learning_curve_;
  std::vector<TrialSummaries> by_size_;
};

}  // namespace novikoff
