#include "ui/spaces/space_gestures.hpp"

#include <imgui_internal.h>

#include "ui/plot/pointing.hpp"

namespace novikoff::ui {
namespace {

constexpr double degrees_a_pixel = 0.45;

/// The nearest mark within reach that stands for something, or failing that the nearest such line.
Pointed under_pointer(const Diagram& diagram, const Lens& lens) {
  const ImVec2 pointer = ImGui::GetMousePos();
  const float reach = pointer_reach();
  float best = 1.5F * reach;
  Pointed found;
  for (const Primitive& shape : diagram.shapes) {
    if ((!shape.point && !shape.of_model) || shape.kind == Primitive::Kind::face) continue;
    const ImVec2 from = lens.pixel(shape.corners.front());
    const ImVec2 to = lens.pixel(shape.corners.back());
    const bool is_mark = shape.corners.size() == 1;
    const float away =
        is_mark ? length_of(from - pointer) : reach + length_of(ImLineClosestPoint(from, to, pointer) - pointer);
    if (away < best && (!is_mark || away <= reach)) {
      best = away;
      found = {shape.point, shape.of_model};
    }
  }
  return found;
}

void point_at(const Context& ui, const Pointed& pointed, bool clicked) {
  ui.screen.pointed_at = pointed;
  if (pointed != Pointed()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (pointed.point) tooltip(describe_point(ui, *pointed.point));
  if (clicked) pointed.point ? choose_point(ui, *pointed.point) : ui.screen.editing.selection.clear();
}

}  // namespace

void SpaceGestures::press(const SpaceView& space, std::optional<ImVec2> to_handle) {
  const bool plain = ImGui::IsMouseDown(ImGuiMouseButton_Left) && !ImGui::GetIO().KeyShift;
  kind_ = plain && space.turns() ? Kind::turn : Kind::pan;
  if (plain && to_handle) kind_ = Kind::handle;
  moved_ = false;
  grip_ = to_handle.value_or(ImVec2());
  pressed_at_ = last_at_ = ImGui::GetMousePos();
}

void SpaceGestures::drag(const Context& ui, const Diagram& diagram, const Lens& lens) {
  const ImVec2 at = ImGui::GetMousePos();
  const ImVec2 way = at - std::exchange(last_at_, at);
  SpaceView& space = ui.screen.space;
  if (kind_ == Kind::pan) space.pan(way);
  if (kind_ == Kind::turn && space.turns()) space.turn({-degrees_a_pixel * way.x, degrees_a_pixel * way.y});
  if (kind_ != Kind::handle || !diagram.handle) return;
  if (const auto to = lens.projection.at_height(lens.view.to_data(at + grip_), diagram.handle->at.z))
    diagram.handle->move(*to);
}

void SpaceGestures::read(const Context& ui, const Diagram& diagram, const Lens& lens) {
  const ImGuiIO& io = ImGui::GetIO();
  SpaceView& space = ui.screen.space;
  const bool hovered = ImGui::IsItemHovered();
  const ImVec2 to_handle = diagram.handle ? lens.pixel(diagram.handle->at) - io.MousePos : ImVec2();
  const bool on_handle = hovered && diagram.handle && length_of(to_handle) <= pointer_reach() + 2;
  space.has_pointer = hovered;
  space.takes_finger = hovered && (on_handle || space.turns());
  if (hovered && io.MouseWheel != 0) space.zoom(std::pow(1.2, io.MouseWheel), io.MousePos);

  if (ImGui::IsItemActivated()) press(space, on_handle ? to_handle : std::optional<ImVec2>());
  if (kind_ != Kind::none && ImGui::IsMousePosValid()) {
    moved_ = moved_ || length_of(io.MousePos - pressed_at_) > drag_threshold;
    if (moved_ && io.MousePos != last_at_) drag(ui, diagram, lens);
  }
  const bool dragging = kind_ != Kind::none && moved_;
  const bool released = kind_ != Kind::none && !ImGui::IsItemActive();
  if (released) kind_ = Kind::none;
  if (dragging) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  if (hovered && !dragging) point_at(ui, on_handle ? Pointed{.model = true} : under_pointer(diagram, lens), released);
}

}  // namespace novikoff::ui
