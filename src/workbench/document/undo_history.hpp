#pragma once

#include <deque>

#include "workbench/document/scene.hpp"

namespace novikoff {

/// The present scene, with those before and after it. A gesture, however many edits it makes, is one step.
class UndoHistory {
 public:
  static constexpr std::size_t max_steps = 500;
  static constexpr std::size_t max_bytes = 256U << 20U;

  explicit UndoHistory(Scene first) : present_{std::move(first)} {}

  [[nodiscard]] const Scene& present() const { return present_.scene; }
  /// What undo and redo would make the present.
  [[nodiscard]] const Scene& previous() const;
  [[nodiscard]] const Scene& next() const { return can_redo() ? future_.back().scene : present(); }
  [[nodiscard]] bool can_undo() const { return !past_.empty() || gesture_has_changed(); }
  [[nodiscard]] bool can_redo() const { return !future_.empty() && !gesture_has_changed(); }

  /// The place in the present scene's run. It is kept with the scene, and comes back with it.
  [[nodiscard]] const Goal& position() const { return present_.position; }
  void set_position(const Goal& position) { present_.position = position; }

  void record(Scene next);
  void begin_gesture();
  void end_gesture();
  void undo();
  void redo();

 private:
  struct Entry {
    Scene scene;
    Goal position{.steps = 0};
  };

  [[nodiscard]] bool gesture_has_changed() const { return gesture_start_ && gesture_start_->scene != present(); }
  void commit(Entry previous);

  std::deque<Entry> past_;
  Entry present_;
  std::vector<Entry> future_;
  std::optional<Entry> gesture_start_;
};

}  // namespace novikoff
