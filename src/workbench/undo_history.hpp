#pragma once

#include <deque>

#include "workbench/scene.hpp"

namespace novikoff {

/// The present scene, with those before and after it. A gesture, however many edits it makes, is one step.
class UndoHistory {
 public:
  static constexpr std::size_t max_steps = 500;
  static constexpr std::size_t max_bytes = 256U << 20U;

  explicit UndoHistory(Scene first) : present_(std::move(first)) {}

  [[nodiscard]] const Scene& present() const { return present_; }
  [[nodiscard]] bool can_undo() const { return !past_.empty() || gesture_has_changed(); }
  [[nodiscard]] bool can_redo() const { return !future_.empty() && !gesture_has_changed(); }

  void record(Scene next);
  void begin_gesture();
  void end_gesture();
  void undo();
  void redo();

 private:
  [[nodiscard]] bool gesture_has_changed() const { return gesture_start_ && *gesture_start_ != present_; }
  void commit(Scene previous);

  std::deque<Scene> past_;
  Scene present_;
  std::vector<Scene> future_;
  std::optional<Scene> gesture_start_;
};

}  // namespace novikoff
