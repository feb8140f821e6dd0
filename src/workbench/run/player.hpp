#pragma once

#include "workbench/run/action.hpp"
#include "workbench/run/run.hpp"

namespace novikoff {

/// One of a document's runs: its own settings on the scene's points, their analysis, and the controls that move through
/// it. The run itself is made once the analysis is done, and made again after each change.
class Player {
 public:
  using SharedAnalysis = std::shared_ptr<Analysis>;

  /// The analysis is that of this scene. Other players may share it.
  Player(Scene scene, SharedAnalysis analysis) : scene_(std::move(scene)), analysis_(std::move(analysis)) {}

  /// Takes a changed scene. The cursor keeps its step, or stays at the end of the run so that the answer follows a
  /// drag.
  void follow(Scene scene, SharedAnalysis analysis);
  /// Any action that moves the cursor, or plays.
  void act(Action action);
  /// Pauses, and goes there.
  void go_to(const Goal& goal);
  /// Lets time pass, in which so many steps are due if it is playing.
  void tick(double steps);
  /// Only once the analysis is done.
  void advance(Budget& budget);
  [[nodiscard]] bool busy() const { return !analysis_->done() || (run_ ? run_->busy() : can_train()); }

  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] const Analysis& analysis() const { return *analysis_; }
  [[nodiscard]] const SharedAnalysis& shared_analysis() const { return analysis_; }
  /// Null while the analysis is under way, and when there is too little data to train on.
  [[nodiscard]] const Run* run() const { return run_ ? &*run_ : nullptr; }
  [[nodiscard]] bool playing() const { return playing_; }
  /// Where the cursor is, or will be once the work is done, as a goal that leads there in any run of this scene.
  [[nodiscard]] Goal position() const;
  /// The counts at the cursor, or where it is on its way to: quick presses must each count.
  [[nodiscard]] Progress destination() const;

 private:
  void seek(const Goal& goal);
  void play_or_pause();
  [[nodiscard]] bool at_end() const { return run_ && destination().stop != Stop::running; }
  [[nodiscard]] bool can_train() const;

  Scene scene_;
  SharedAnalysis analysis_;
  std::optional<Run> run_;
  Goal goal_{.steps = 0};  ///< for the next run
  bool playing_ = false;
  double steps_due_ = 0;
};

}  // namespace novikoff
