#include "workbench/document/undo_history.hpp"

namespace novikoff {

const Scene& UndoHistory::previous() const {
  if (gesture_has_changed()) return gesture_start_->scene;
  return past_.empty() ? present() : past_.back().scene;
}

void UndoHistory::record(Scene next) {
  Entry previous = std::exchange(present_, {std::move(next)});
  if (!gesture_start_) commit(std::move(previous));
}

void UndoHistory::begin_gesture() {
  if (!gesture_start_) gesture_start_ = present_;
}

void UndoHistory::end_gesture() {
  if (gesture_start_) commit(*std::exchange(gesture_start_, std::nullopt));
}

void UndoHistory::commit(Entry previous) {
  if (previous.scene == present()) return;
  past_.push_back(std::move(previous));
  future_.clear();

  std::size_t bytes = 0;
  std::size_t kept = 0;
  for (; kept < std::min(past_.size(), max_steps) && bytes < max_bytes; ++kept) {
    const std::size_t at = past_.size() - 1 - kept;
    const SharedData& data = past_[at].scene.data;
    if (kept == 0 || data != past_[at + 1].scene.data) bytes += data->bytes();
  }
  past_.erase(past_.begin(), past_.end() - static_cast<std::ptrdiff_t>(kept));
}

void UndoHistory::undo() {
  end_gesture();
  if (past_.empty()) return;
  future_.push_back(std::exchange(present_, std::move(past_.back())));
  past_.pop_back();
}

void UndoHistory::redo() {
  end_gesture();
  if (future_.empty()) return;
  past_.push_back(std::exchange(present_, std::move(future_.back())));
  future_.pop_back();
}

}  // namespace novikoff
