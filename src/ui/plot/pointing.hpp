#pragma once

#include "ui/context.hpp"

/// What every picture does with a pointer.
namespace novikoff::ui {

/// In pixels: how far a press may move and still be a click, and how near a point it must be.
inline constexpr float drag_threshold = 4;
inline float pointer_reach() { return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen ? 22 : 12; }

/// `i` counts among the scene's points, here and below.
inline bool is_test_point(const Context& ui, std::size_t i) {
  return std::ranges::binary_search(ui.analysis().test_points(), i);
}
/// Says if it is a test point, and if any of its values were missing.
std::string note_on_point(const Context& ui, std::size_t i);
/// For a tooltip.
std::string describe_point(const Context& ui, std::size_t i);
/// What a click on it does: it is selected, or visited if the user picks the order.
void choose_point(const Context& ui, std::size_t i);

}  // namespace novikoff::ui
