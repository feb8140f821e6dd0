#pragma once

#include "workbench/run/run.hpp"

namespace novikoff {

class ThresholdSweep;

/// One of a document's runs: its own settings on the scene's points, their analysis, and a cursor in it.
/// The run itself is made once the analysis is done, and made again after each change.
class Player {
 public:
  using SharedAnalysis = std::shared_ptr<Analysis>;

  /// The analysis is that of this scene. Other players may share it.
  Player(Scene scene, SharedAnalysis analysis) { follow(std::move(scene), std::move(analysis)); }

  /// Takes a changed scene. The cursor keeps its step, or stays at the end of the run so that the answer follows a
  /// drag.
  void follow(Scene scene, SharedAnalysis analysis);
  void seek(const Goal& goal);
  /// Stops working out a long run, or goes on with it.
  void set_stopped(bool stopped);
  /// Only once the analysis is done.
  void advance(Budget& budget);
  [[nodiscard]] bool busy() const;

  [[nodiscard]] const Scene& scene() const { return scene_; }
  /// The scene's settings, with the scaling, gamma and the class weights worked out from the training points.
  [[nodiscard]] const Training& fitted() const { return fitted_; }
  [[nodiscard]] const Analysis& analysis() const { return *analysis_; }
  [[nodiscard]] const SharedAnalysis& shared_analysis() const { return analysis_; }
  /// Null until the analysis is done and the run first measured, and when there is too little data to train on.
  [[nodiscard]] const Run* run() const { return run_ && run_->measured() ? &*run_ : nullptr; }
  /// For the margin perceptron on separable points, and null otherwise. It outlasts a change of θ alone.
  [[nodiscard]] const ThresholdSweep* thresholds() const { return thresholds_.get(); }
  [[nodiscard]] bool can_train() const;
  /// What is shown is not yet of the step that the cursor was sent to.
  [[nodiscard]] bool on_its_way() const { return run_ ? run_->on_its_way() : can_train(); }
  /// Where the cursor is, or will be once the work is done, as a goal that leads there in any run of this scene.
  [[nodiscard]] Goal position() const;
  /// The counts at the cursor, or where it is on its way to: quick presses must each count.
  [[nodiscard]] Progress destination() const;

 private:
  Scene scene_;
  SharedAnalysis analysis_;
  Training fitted_;
  std::optional<Run> run_;
  std::shared_ptr<ThresholdSweep> thresholds_;  ///< never shared: this pointer can do without the type
  Goal goal_{.steps = 0};                       ///< for the next run
};

}  // namespace novikoff
