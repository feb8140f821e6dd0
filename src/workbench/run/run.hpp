#pragma once

#include "core/classify/classifier.hpp"
#include "core/experiments/cycle.hpp"
#include "core/learn/train.hpp"
#include "workbench/run/analysis.hpp"
#include "workbench/run/curve.hpp"
#include "workbench/run/recent_steps.hpp"

namespace novikoff {

/// One scene's training: its timeline, and all that is shown of it, kept in step with the cursor.
class Run {
 public:
  /// The analysis is done, and has the points that the learner needs.
  Run(Training fitted, const Analysis& analysis, const Goal& goal);

  void seek(const Goal& goal) { timeline_.seek(goal); }
  void stop() { timeline_.stop(); }
  void resume() { timeline_.resume(); }
  /// The cursor comes first, then the outcome, then the table and the chart.
  void advance(Budget& budget);
  [[nodiscard]] bool busy() const;
  /// On many points, measuring takes some slices. Until it has been done once, only the timeline may be read.
  [[nodiscard]] bool measured() const { return classifier_ != nullptr; }
  /// The metrics are not yet those of the goal.
  [[nodiscard]] bool on_its_way() const { return timeline_.seeking() || behind_cursor(); }

  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  /// The cursor, as of the last `advance`; while the run is on its way, as of a recent one.
  [[nodiscard]] const StepMetrics& metrics() const { return metrics_; }
  [[nodiscard]] const Progress& progress() const { return metrics_.snapshot.progress; }
  [[nodiscard]] const Model& model() const { return metrics_.snapshot.model(); }
  /// That model with its feature map, as a classifier of the two classes, or of all of them for the multi-class
  /// perceptron. It is another object whenever the cursor moves.
  [[nodiscard]] const std::shared_ptr<const Classifier>& classifier() const { return classifier_; }
  /// min y·f(x) of an online learner's model, over the training points.
  [[nodiscard]] double least_margin() const { return least_margin_; }
  /// Σ max(0, 1 − y·f(x)), for Pegasos.
  [[nodiscard]] double total_slack() const { return total_slack_; }
  /// How often each point has been corrected, as of those metrics.
  [[nodiscard]] const Vector& corrections() const { return corrections_; }
  /// On the problem's test points, once they are all scored. Where the classifier has many classes, only the counts of
  /// right and wrong points mean anything.
  [[nodiscard]] std::optional<Confusion> test_confusion() const;
  /// About the model at the cursor.
  [[nodiscard]] std::vector<Warning> warnings() const;
  /// The loop that the run falls into, once that has been found. Null if it has none.
  [[nodiscard]] const Cycle* cycle() const { return cycle_ ? &*cycle_ : nullptr; }
  /// For Pegasos, the soft margin that it nears, once that is solved. Null otherwise.
  [[nodiscard]] const Trained* optimum() const { return optimum_ ? &*optimum_ : nullptr; }
  [[nodiscard]] const Curve& curve() const { return curve_; }
  [[nodiscard]] std::span<const StepRow> recent_steps() const { return recent_.rows(timeline_); }
  /// The share of the cap that the look-ahead run has used.
  [[nodiscard]] double share_of_cap() const;
  [[nodiscard]] std::uint64_t cap() const { return cap_; }

 private:
  enum class Job : std::uint8_t { cursor, table, chart };

  /// Metrics in the making, and the corrections of the same moment.
  struct Reading {
    Task<StepMetrics> metrics;
    Vector corrections;
  };

  [[nodiscard]] bool behind_cursor() const { return !measured() || timeline_.cursor().progress() != progress(); }
  /// Begins to measure the cursor if that is needed, or goes on with it.
  void read_cursor(Budget& budget);
  void show(Reading reading);
  void move_cursor(Budget& budget);
  void score_test_points(Budget& budget);
  void look_for_cycle(Budget& budget);
  void solve_for_optimum(Budget& budget);

  SharedData train_, test_;
  Training training_;
  std::uint64_t cap_;  ///< in epochs, or in steps for SMO
  Timeline timeline_;
  StepMeter meter_;
  std::optional<Reading> reading_;
  StepMetrics metrics_;
  double least_margin_ = 0, total_slack_ = 0;
  Vector fill_;
  std::shared_ptr<const Classifier> classifier_;
  Vector corrections_;
  Confusion test_confusion_;
  Task<ScaleCheck> scales_;
  bool scales_checked_ = false;
  std::optional<Task<std::optional<Cycle>>> cycle_search_;
  std::optional<Cycle> cycle_;
  std::vector<BinaryProblem> problems_;  ///< that the classifier has a model for
  std::optional<TrainingJob> optimum_job_;
  std::optional<Trained> optimum_;
  Curve curve_;
  RecentSteps recent_;
  Job next_job_ = Job::cursor;
  std::int64_t unread_work_ = 0;  ///< done by the timeline since the metrics were last taken
};

}  // namespace novikoff
