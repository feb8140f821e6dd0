#pragma once

#include "core/learn/trainer.hpp"

namespace novikoff {

/// A run that can be visited in any order. A *look-ahead run* goes on to the end and leaves checkpoints; the *cursor*
/// is where the user is. Going back restores a checkpoint and replays, since subtracting an update would not be exact.
class Timeline {
 public:
  /// When the checkpoints outgrow `max_bytes`, every other one is dropped and their spacing doubles.
  explicit Timeline(std::unique_ptr<Trainer> start, std::size_t max_bytes = 32U << 20U);

  /// The run's last step carries on to its end, through the visits that find nothing more to correct.
  void seek(const Goal& goal);
  /// Leaves the cursor where it is, and the look-ahead run too until it is resumed.
  void stop();
  void resume() { stopped_ = false; }
  void advance(Budget& budget);

  [[nodiscard]] const Trainer& cursor() const { return *cursor_; }
  [[nodiscard]] const Goal& goal() const { return goal_; }
  [[nodiscard]] bool seeking() const { return !goal_.met(cursor_->progress()); }
  /// How far the look-ahead run has come: the run's outcome, once it has stopped.
  [[nodiscard]] const Progress& frontier() const { return lookahead_->progress(); }
  [[nodiscard]] bool explored() const { return frontier().stop != Stop::running; }
  [[nodiscard]] bool stopped() const { return stopped_ && !explored(); }
  [[nodiscard]] bool busy() const { return seeking() || (!explored() && !stopped_); }
  [[nodiscard]] std::size_t bytes() const { return checkpoints_.size() * lookahead_->bytes(); }

  /// Moves any copy of this run's trainer to a goal, forwards or back, by way of the checkpoints. An empty one starts
  /// afresh. True on arrival; do not call it again for the same goal, or it will go round once more.
  bool replay(std::unique_ptr<Trainer>& trainer, const Goal& goal, Budget& budget) const;

 private:
  void look_ahead(const Goal& goal, Budget& budget);

  std::unique_ptr<Trainer> lookahead_, cursor_;
  std::vector<std::unique_ptr<Trainer>> checkpoints_;
  std::size_t max_bytes_;
  std::int64_t spacing_ = 100'000;  ///< in work
  std::int64_t until_checkpoint_ = spacing_;
  Goal goal_{.steps = 0};
  bool stopped_ = false;
};

}  // namespace novikoff
