#include "ui/input/touch.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "ui/kit/probe.hpp"

namespace novikoff::ui {
namespace {

float scrolled_by(const ImGuiWindow& window, float pixels) {
  const float now = window.ScrollTarget.y < FLT_MAX ? window.ScrollTarget.y : window.Scroll.y;
  return std::clamp(now + pixels, 0.0F, window.ScrollMax.y);
}

}  // namespace

bool widget_held() { return GImGui->ActiveId != 0 && GImGui->ActiveId != GImGui->ActiveIdWindow->MoveId; }

void FingerScroll::begin() { held_ = GImGui->HoveredWindow; }

ImGuiWindow* FingerScroll::movable(float pixels) const {
  for (ImGuiWindow* window = held_; window != nullptr; window = window->ParentWindow) {
    const bool scrolls = (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0;
    if (scrolls && scrolled_by(*window, pixels) != scrolled_by(*window, 0)) return window;
    if ((window->Flags & ImGuiWindowFlags_ChildWindow) == 0) break;
  }
  return nullptr;
}

bool FingerScroll::move(float pixels) const {
  ImGuiWindow* window = movable(pixels);
  if (window) ImGui::SetScrollY(window, scrolled_by(*window, pixels));
  return window != nullptr;
}

std::optional<ActiveField> active_field() {
  if (ImGui::GetInputTextState(ImGui::GetActiveID()) == nullptr) return std::nullopt;
  const ImVec2 pressed = ImGui::GetIO().MouseClickedPos[0];
  // A table's row is listed after its fields, so the first that was hit is the field.
  const auto& widgets = probe::widgets();
  const auto field = std::ranges::find_if(
      widgets, [&](const probe::Widget& each) { return ImRect(each.min, each.max).Contains(pressed); });
  if (field == widgets.end()) return std::nullopt;
  return ActiveField{field->text, field->min, field->max};
}

}  // namespace novikoff::ui
