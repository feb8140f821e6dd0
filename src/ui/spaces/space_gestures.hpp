#pragma once

#include "ui/context.hpp"
#include "ui/spaces/paint/shapes.hpp"

namespace novikoff::ui {

/// Turns the pointer's presses, drags and wheel on a diagram into a selection, a move of its handle, or a new view.
class SpaceGestures {
 public:
  /// Call right after the picture's invisible button.
  void read(const Context& ui, const Diagram& diagram, const Lens& lens);
  [[nodiscard]] bool turning() const { return kind_ == Kind::turn; }

 private:
  enum class Kind : std::uint8_t { none, turn, pan, handle };

  void press(const SpaceView& space, std::optional<ImVec2> to_handle);
  void drag(const Context& ui, const Diagram& diagram, const Lens& lens);

  Kind kind_ = Kind::none;
  bool moved_ = false;
  ImVec2 pressed_at_, last_at_;
  ImVec2 grip_;  ///< from the pointer to the handle
};

}  // namespace novikoff::ui
