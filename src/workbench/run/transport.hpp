#pragma once

#include "workbench/run/action.hpp"
#include "workbench/run/player.hpp"

namespace novikoff {

/// Steps and plays the main run, and the pinned one with it. They are always at the same step, except that the shorter
/// one waits at its end.
class Transport {
 public:
  struct Runs {
    Player& main;
    Player* pinned;  ///< null if there is none
  };

  /// There is a pinned run, and it is further along than the main one.
  static bool pinned_leads(const Player& main, const Player* pinned);

  /// Any action that moves the cursor, or plays.
  void act(Action action, Runs runs);
  /// Pauses, and goes there.
  void go_to(const Goal& goal, Runs runs);
  /// Goes there, and plays on if it was playing.
  void seek(const Goal& goal, Runs runs);
  /// Lets time pass, in which so many steps are due if it is playing.
  void tick(double steps, Runs runs);
  /// Call after the runs have had a slice of work.
  void catch_up(Runs runs);

  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] bool busy() const { return pinned_waits_; }

 private:
  void play_or_pause(Runs runs);

  bool playing_ = false;
  double steps_due_ = 0;
  /// The main run is going to a visit or an epoch, so its step is not yet known.
  bool pinned_waits_ = false;
};

}  // namespace novikoff
