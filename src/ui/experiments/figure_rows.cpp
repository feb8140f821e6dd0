#include <algorithm>

#include "ui/experiments/tabs.hpp"
#include "ui/names.hpp"

namespace novikoff::ui {
namespace {

constexpr float padding = 6;

/// Of the labels and the two columns, each with its padding.
std::array<float, 3> widths_of(const FigureRows& table, Font face) {
  std::array<float, 3> widths{};
  for (const FigureRows::Row& row : table.rows) {
    for (std::size_t column = 0; column < widths.size(); ++column) {
      const std::string& words = column == 0 ? row.label : row.figures[column - 1];
      widths[column] = std::max(widths[column], text_size(words, face).x + 2 * padding);
    }
  }
  return widths;
}

}  // namespace

std::optional<std::size_t> FigureRows::draw_rows() const {
  const float width = std::max(1.0F, ImGui::GetContentRegionAvail().x);
  const auto spare = [&](Font face) {
    const std::array<float, 3> needed = widths_of(*this, face);
    return width - needed[0] - needed[1] - needed[2];
  };
  const Font face = spare(Font::body) >= 0 ? Font::body : Font::small;
  const std::array<float, 3> widths = widths_of(*this, face);
  // The last column has half of the room or enough for its heading, as far as the figures before it allow.
  const float wanted = std::max((width - widths[0]) / 2, text_size(headings[2], Font::small).x + 2 * padding + 1);
  const float last = std::max(widths[2], std::min(wanted, width - widths[0] - widths[1]));
  const std::array<float, 3> edges{widths[0], width - last, width};

  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  const ImVec2 top = ImGui::GetCursorScreenPos() + ImVec2(0, 4);
  ImGui::Dummy({width, 23});
  draw_text(top + ImVec2(padding, 0), headings[0], palette().muted);
  for (std::size_t column = 1; column < edges.size(); ++column) {
    const float left = column == 1 ? text_size(headings[0], Font::small).x + padding : edges[1];
    draw_text(top + ImVec2(edges[column] - padding, 0),
              fitted_name(headings[column], edges[column] - left - padding - 4), colours[column - 1], Font::small,
              {1, 0});
  }
  std::optional<std::size_t> pressed;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Row& row = rows[i];
    const std::string id = widget_name("{}.{}", name, row.id);
    const std::string words = phrase("{}: {}; {}", row.label, row.figures[0], row.figures[1]);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 size(width, row.chosen ? for_pointer(24, 44) : 21);
    const bool clicked = ImGui::InvisibleButton(id.c_str(), size);
    probe::record(id, words);
    const bool lit = row.chosen && ImGui::IsItemHovered();
    if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (row.chosen && (keyboard::button(id, words, row.chosen) || clicked)) pressed = i;
    explain(help);
    if (lit || row.chosen == true) Pen().box(at, at + size, faded(palette().accent, lit ? 0.18F : 0.1F), 5);
    const ImVec2 middle = at + ImVec2(0, size.y / 2);
    draw_text(middle + ImVec2(padding, 0), row.label, row.chosen == true ? palette().accent : palette().muted, face,
              {0, 0.5F});
    for (std::size_t column = 1; column < edges.size(); ++column) {
      draw_text(middle + ImVec2(edges[column] - padding, 0), row.figures[column - 1], palette().text, face, {1, 0.5F});
    }
  }
  ImGui::PopStyleVar();
  ImGui::EndGroup();
  return pressed;
}

}  // namespace novikoff::ui
