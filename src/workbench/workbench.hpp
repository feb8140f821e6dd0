#pragma once

#include "workbench/edits.hpp"
#include "workbench/lab/laboratory.hpp"
#include "workbench/run.hpp"
#include "workbench/undo_history.hpp"

namespace novikoff {

/// Commands without arguments.
enum class Action : std::uint8_t {
  undo,
  redo,
  begin_gesture,  ///< the edits from here to `end_gesture` are undone as one
  end_gesture,
  rewind,
  step_back,
  step,
  visit_back,
  visit,
  epoch,
  run_to_end,
  play_or_pause,
  stop,    ///< a long run
  resume,  ///< working out its outcome
};

struct Seek {
  Goal goal;
};
struct SetSpeed {
  double steps_a_second;
};
/// In the manual order: visit this point of the scene next, in place of any picks after the cursor.
struct Pick {
  std::size_t point;
};

/// While an SVM is chosen, also run the primal perceptron, to compare their boundaries.
struct RunRival {
  bool wanted;
};

using Command = std::variant<Edit, Action, Seek, SetSpeed, Pick, RunRival, lab::Command>;

/// The playground's state. Panels, the page and tests all read it and send it commands. A command does no long work:
/// it drops whatever it outdates, so nothing stale can be read, and `advance` works the rest out in slices.
class Workbench {
 public:
  Workbench();

  /// A refused command changes nothing.
  Result<void> apply(const Command& command);
  /// Leaves nothing to undo.
  void forget_history() { history_ = UndoHistory(scene()); }
  /// Where the cursor is, or will be once the work is done, as a goal that leads there in any run of this scene.
  [[nodiscard]] Goal position() const;
  /// Lets time pass, for playing.
  void tick(double seconds);
  void advance(Budget& budget);
  [[nodiscard]] bool busy() const;

  [[nodiscard]] const Scene& scene() const { return history_.present(); }
  [[nodiscard]] const UndoHistory& history() const { return history_; }
  [[nodiscard]] const Analysis& analysis() const { return analysis_; }
  /// Null while the analysis is under way, and when there is too little data to train on.
  [[nodiscard]] const Run* run() const { return run_ ? &*run_ : nullptr; }
  [[nodiscard]] const Laboratory& laboratory() const { return laboratory_; }
  [[nodiscard]] Laboratory::Subject subject() const { return {scene(), analysis_, run()}; }
  /// That perceptron, once it has stopped.
  [[nodiscard]] std::optional<Snapshot> rival() const;
  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] double speed() const { return speed_; }

 private:
  Result<void> handle(const Edit& edit);
  Result<void> handle(Action action);
  Result<void> handle(const Seek& command);
  Result<void> handle(const SetSpeed& command);
  Result<void> handle(const Pick& pick);
  Result<void> handle(const RunRival& command);
  Result<void> handle(const lab::Command& command) { return laboratory_.apply(command, subject()); }

  void follow_scene(const Scene& before);
  void move_cursor(Action action);
  void seek(const Goal& goal);
  void go_to_start_of_algorithm();
  /// Where the cursor is, or is on its way to: quick presses must each count.
  [[nodiscard]] Progress heading() const;
  [[nodiscard]] bool at_end() const { return run_ && heading().stop != Stop::running; }
  [[nodiscard]] bool can_train() const;
  [[nodiscard]] bool rival_pending() const;

  UndoHistory history_;
  Analysis analysis_;
  std::optional<Run> run_;
  Goal goal_{.steps = 0};  ///< for the next run
  Laboratory laboratory_;
  std::unique_ptr<Trainer> rival_;
  bool rival_wanted_ = false;
  bool playing_ = false;
  double speed_ = 2;
  double owed_steps_ = 0;
};

}  // namespace novikoff
