#include "ui/judging/cell_grid.hpp"

#include <algorithm>

namespace novikoff::ui {
namespace {

/// Near enough to the relative luminance, from 0 to 1.
float luminance(Colour colour) {
  const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
  return 0.21F * parts.x * parts.x + 0.72F * parts.y * parts.y + 0.07F * parts.z * parts.z;
}

}  // namespace

void CellGrid::fill(Place place, Colour colour) const {
  const float seam = std::min(cell.x, cell.y) >= 8 ? 1 : 0;
  Pen().patch(corner(place), corner(place) + cell - ImVec2(seam, seam), colour);
}

void CellGrid::outline(Place place, Colour colour, float width) const {
  Pen().box(corner(place), corner(place) + cell - ImVec2(1, 1), 0, 2, {colour, width});
}

bool CellGrid::write(Place place, Text words, Colour background) const {
  if (cell.y < 13 || text_size(words, Font::small).x + 3 > cell.x) return false;
  const bool same_as_card = (luminance(background) > 0.27F) == (luminance(palette().card) > 0.27F);
  draw_text(middle(place) - ImVec2(0.5F, 0.5F), words, same_as_card ? palette().text : palette().card, Font::small,
            {0.5F, 0.5F});
  return true;
}

std::optional<CellGrid::Place> CellGrid::hovered() const {
  if (!ImGui::IsItemHovered() || !ImGui::IsMouseHoveringRect(min, max())) return std::nullopt;
  const ImVec2 along = (ImGui::GetMousePos() - min) / cell;
  return Place{std::min(static_cast<std::size_t>(along.x), count[0] - 1),
               std::min(static_cast<std::size_t>(along.y), count[1] - 1)};
}

std::optional<CellGrid::Place> CellGrid::clicked() const {
  return ImGui::IsItemDeactivated() ? hovered() : std::nullopt;
}

Colour tint(Colour colour, double strength) {
  const ImVec4 from = ImGui::ColorConvertU32ToFloat4(palette().field);
  const ImVec4 to = ImGui::ColorConvertU32ToFloat4(colour);
  const auto mixed = [share = static_cast<float>(strength)](float a, float b) { return a + share * (b - a); };
  return ImGui::ColorConvertFloat4ToU32({mixed(from.x, to.x), mixed(from.y, to.y), mixed(from.z, to.z), 1});
}

}  // namespace novikoff::ui
