#pragma once

#include <imgui.h>

#include <optional>
#include <string>

struct ImGuiWindow;

/// What a finger needs and Dear ImGui lacks.
namespace novikoff::ui {

/// The pointer is down on something that takes it, and not on mere text.
bool widget_held();

/// Scrolls the panels under a finger.
class FingerScroll {
 public:
  /// Takes hold of the panel under the pointer.
  void begin();
  /// Some panel can still go that way.
  [[nodiscard]] bool can_move(float pixels) const { return movable(pixels) != nullptr; }
  /// Moves the innermost panel that can still go that way. False if none can.
  [[nodiscard]] bool move(float pixels) const;

 private:
  [[nodiscard]] ImGuiWindow* movable(float pixels) const;

  ImGuiWindow* held_ = nullptr;
};

/// The field being typed in, for the page to cover with one that raises a phone's keyboard.
struct ActiveField {
  std::string text;
  ImVec2 min, max;
};
std::optional<ActiveField> active_field();

}  // namespace novikoff::ui
