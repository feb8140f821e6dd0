#pragma once

#include <map>

#include "workbench/document/edits.hpp"
#include "workbench/document/undo_history.hpp"
#include "workbench/lab/laboratory.hpp"
#include "workbench/run/player.hpp"

namespace novikoff {

/// Names one of the document's runs.
using RunId = std::uint32_t;
/// The run whose settings are the scene's own. It is the one that is saved, undone and studied in the laboratory.
inline constexpr RunId main_run = 0;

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

/// Starts another run on the same points, or gives one that is open these settings.
struct OpenRun {
  Training training;
};
struct CloseRun {};

using Command = std::variant<Edit, Action, Seek, SetSpeed, Pick, OpenRun, CloseRun, lab::Command>;

/// The playground's document: a scene, its history, and any number of runs on its points. Panels, the page and tests
/// all read it and send it commands. A command does no long work: it drops whatever it outdates, so nothing stale can
/// be read, and `advance` works the rest out in slices.
class Workbench {
 public:
  Workbench();

  /// What concerns settings or the cursor goes to the run named, and a change of the points to them all. A refused
  /// command changes nothing.
  Result<void> apply(const Command& command, RunId id = main_run);
  /// Leaves nothing to undo.
  void forget_history() { history_ = UndoHistory(history_.present()); }
  /// Lets time pass, for playing.
  void tick(double seconds);
  void advance(Budget& budget);
  [[nodiscard]] bool busy() const;
  [[nodiscard]] bool playing() const;

  [[nodiscard]] bool is_open(RunId id) const { return players_.contains(id); }
  /// That run must be open.
  [[nodiscard]] const Player& player(RunId id = main_run) const { return players_.find(id)->second; }
  /// These four are the main run's.
  [[nodiscard]] const Scene& scene() const { return player().scene(); }
  [[nodiscard]] const Analysis& analysis() const { return player().analysis(); }
  [[nodiscard]] const Run* run() const { return player().run(); }
  [[nodiscard]] Goal position() const { return player().position(); }

  [[nodiscard]] const UndoHistory& history() const { return history_; }
  [[nodiscard]] const Laboratory& laboratory() const { return laboratory_; }
  [[nodiscard]] Laboratory::Subject subject() const { return {scene(), analysis(), run()}; }
  [[nodiscard]] double speed() const { return speed_; }

 private:
  Result<void> handle(const Edit& edit, RunId id);
  Result<void> handle(Action action, RunId id);
  Result<void> handle(const Seek& seek, RunId id);
  Result<void> handle(const SetSpeed& set, RunId id);
  Result<void> handle(const Pick& pick, RunId id);
  Result<void> handle(const OpenRun& open, RunId id);
  Result<void> handle(CloseRun close, RunId id);
  Result<void> handle(const lab::Command& command, RunId /*id*/) { return laboratory_.apply(command, subject()); }

  Player& changeable(RunId id) { return players_.find(id)->second; }
  /// Brings every run up to date with the history's present scene.
  void follow_history();
  /// One that a run already has, if it serves.
  [[nodiscard]] Player::SharedAnalysis analysis_for(const Scene& wanted) const;

  UndoHistory history_;
  std::map<RunId, Player> players_;
  Laboratory laboratory_;
  double speed_ = 2;
};

}  // namespace novikoff
