#pragma once

#include <map>

#include "workbench/document/edits.hpp"
#include "workbench/document/undo_history.hpp"
#include "workbench/lab/laboratory.hpp"
#include "workbench/run/classification.hpp"
#include "workbench/run/transport.hpp"

namespace novikoff {

class Generalisation;
class Judging;

/// The document's runs, all on the scene's points.
enum class RunId : std::uint8_t {
  main,       ///< it has the scene's own settings, and is the one that the laboratory studies
  pinned,     ///< it has the scene's pinned settings
  reference,  ///< the plain perceptron, at its end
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

/// Whether to keep the reference run.
struct KeepReference {
  bool wanted;
};

using Command = std::variant<Edit, Action, Seek, SetSpeed, Pick, KeepReference, lab::Command>;

/// What a command needs that takes passes over the points.
struct PreparedChange {
  Scene scene;                                   ///< as the command leaves it
  std::vector<Player::SharedAnalysis> analyses;  ///< those of its runs that no run has now
};

/// The playground's document: a scene, its history, and the runs on its points. Panels, the page and tests
/// all read it and send it commands. A command only prepares the points: it drops whatever it outdates, so nothing
/// stale can be read, and `advance` works the rest out in slices.
class Workbench {
 public:
  Workbench();

  /// A refused command changes nothing.
  Result<void> apply(const Command& command);
  /// It may copy or scale so many points that it should be prepared first.
  [[nodiscard]] bool takes_long(const Command& command) const;
  /// Does that work in slices, and changes nothing. The scene must stay as it is until the command has been applied.
  [[nodiscard]] Task<Result<PreparedChange>> prepare(Command command) const;
  Result<void> apply(const Command& command, PreparedChange prepared);
  /// Leaves nothing to undo.
  void forget_history() { history_ = UndoHistory(history_.present()); }
  /// Lets time pass, for playing.
  void tick(double seconds);
  void advance(Budget& budget);
  [[nodiscard]] bool busy() const;
  /// The work under way that has parts to lend, each in a place of its own. Any of them may be null.
  [[nodiscard]] std::array<DividedWork*, 5> divided_work();
  /// While it stays the same, so does everything that can be read.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  [[nodiscard]] bool playing() const { return transport_.playing(); }

  [[nodiscard]] bool is_open(RunId id) const { return players_.contains(id); }
  /// That run must be open.
  [[nodiscard]] const Player& player(RunId id = RunId::main) const { return players_.find(id)->second; }
  /// Null if no run is pinned.
  [[nodiscard]] const Player* pinned() const { return is_open(RunId::pinned) ? &player(RunId::pinned) : nullptr; }
  /// Of the main and the pinned run, the one that is further along their timeline.
  [[nodiscard]] const Player& leader() const {
    return Transport::pinned_leads(player(), pinned()) ? *pinned() : player();
  }
  [[nodiscard]] Goal position() const { return leader().position(); }
  /// These three are the main run's.
  [[nodiscard]] const Scene& scene() const { return player().scene(); }
  [[nodiscard]] const Analysis& analysis() const { return player().analysis(); }
  [[nodiscard]] const Run* run() const { return player().run(); }

  /// Null unless the training points are of two classes or more, out of many.
  [[nodiscard]] const Classification* classification() const { return classification_ ? &*classification_ : nullptr; }
  /// What predicts a class: with two, the main run at its cursor, and with many, every problem at its end, except that
  /// the multi-class perceptron has its cursor too. Null while there is none. It is another object whenever it changes.
  [[nodiscard]] std::shared_ptr<const Classifier> classifier() const;

  [[nodiscard]] const UndoHistory& history() const { return history_; }
  [[nodiscard]] const Laboratory& laboratory() const { return laboratory_; }
  [[nodiscard]] const Judging& judging() const { return *judging_; }
  [[nodiscard]] const Generalisation& generalisation() const { return *generalisation_; }
  [[nodiscard]] Laboratory::Subject subject() const { return {scene(), analysis(), run(), player().fitted()}; }
  [[nodiscard]] double speed() const { return speed_; }

 private:
  Result<void> handle(const Edit& edit);
  Result<void> handle(Action action);
  Result<void> handle(const Seek& seek);
  Result<void> handle(const SetSpeed& set);
  Result<void> handle(const Pick& pick);
  Result<void> handle(KeepReference keep);
  Result<void> handle(const lab::Command& command);

  Player& changeable(RunId id) { return players_.find(id)->second; }
  Transport::Runs on_timeline();
  /// Gives a run these settings on the present points, opening it if need be. Without any, closes it.
  void set_run(RunId id, const std::optional<Training>& training);
  /// Brings every run up to date with the history's present scene.
  void follow_history();
  /// One that a run already has or that is among the `prepared`, if it serves. Null otherwise.
  [[nodiscard]] Player::SharedAnalysis known_analysis(const Scene& wanted, const PreparedChange* prepared) const;
  /// The points likely to be its support vectors.
  [[nodiscard]] Indices hints_for(const Scene& wanted) const;

  UndoHistory history_;
  PreparedChange* prepared_ = nullptr;  ///< while its command is applied
  std::map<RunId, Player> players_;
  std::optional<Classification> classification_;
  Transport transport_;
  Laboratory laboratory_;
  std::shared_ptr<Judging> judging_;  ///< never shared: this pointer can do without the type, which few files need
  std::shared_ptr<Generalisation> generalisation_;  ///< likewise
  double speed_ = 2;
  std::uint64_t revision_ = 0;
};

}  // namespace novikoff
