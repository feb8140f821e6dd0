#include "ui/kit/table.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "ui/kit/glossary.hpp"
#include "ui/kit/language.hpp"
#include "ui/kit/probe.hpp"

namespace novikoff::ui {
namespace {

/// The cells of the row being drawn, for the probe.
std::string& row_text() {
  static std::string words;
  return words;
}

void draw_header(const std::vector<TableColumn>& columns, bool wide) {
  for (const TableColumn& column : columns) {
    ImGui::TableSetupColumn(nullptr, wide ? ImGuiTableColumnFlags_WidthFixed : ImGuiTableColumnFlags_WidthStretch,
                            wide ? 0 : column.weight);
  }
  ImGui::TableSetupScrollFreeze(0, 1);
  // A row that is marked as the header does not count towards its columns' widths.
  ImGui::TableNextRow(wide ? ImGuiTableRowFlags_None : ImGuiTableRowFlags_Headers);
  for (const TableColumn& column : columns) {
    ImGui::TableNextColumn();
    text(column.title, palette().muted, Font::small);
    explain(column.help.empty() ? meaning_of(column.title) : column.help);
  }
}

/// A row to bring into view: the marked one, until it has been drawn.
std::optional<int> row_to_reveal(std::optional<std::size_t> marked, std::size_t rows) {
  if (!marked || *marked >= rows) return std::nullopt;
  const int row = static_cast<int>(*marked);
  int& frames = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("frames"));
  int& last = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("marked"), -1);
  float& height = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("height"));
  const bool resized = std::exchange(height, ImGui::GetWindowHeight()) != ImGui::GetWindowHeight();
  if (std::exchange(last, row) != row || resized) frames = 2;  // a new row lengthens the table one frame later
  if (frames == 0) return std::nullopt;
  --frames;
  return row;
}

/// In a table that scrolls sideways. Where an edge of the view cuts the words, an ellipsis says that they go on.
[[gnu::noinline]] void draw_scrolled_cell(Text words, Colour colour) {
  constexpr const char* ellipsis = "…";
  const ImRect view = ImGui::GetCurrentTable()->InnerClipRect;
  const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2(0, 9);
  const float width = text_size(words, Font::small).x;
  const float room = text_size(ellipsis, Font::small).x;
  const auto mark_cut = [&](float edge, float mark) {
    if (edge <= at.x || edge >= at.x + width) return false;
    draw_text({mark, at.y}, ellipsis, colour, Font::small, {0, 0.5F});
    probe::record_area("table.cut", words, {mark, at.y - 9}, {mark + room, at.y + 9});
    return true;
  };
  ImRect part = view;
  if (mark_cut(view.Min.x, std::min(view.Min.x, at.x + width - room))) part.Min.x += room + 1;
  if (mark_cut(view.Max.x, std::max(view.Max.x - room, at.x))) part.Max.x -= room + 1;
  ImGui::PushClipRect(part.Min, part.Max, true);
  draw_text(at, words, colour, Font::small, {0, 0.5F});
  ImGui::PopClipRect();
  ImGui::Dummy({width, 18});
}

}  // namespace

std::optional<std::size_t> Table::draw(const std::function<void(std::size_t)>& draw_row) const {
  const float needed = 25 * static_cast<float>(std::min<std::size_t>(rows, 2) + 1);
  const ImVec2 size(0, height > 0 ? height : std::max(needed, ImGui::GetContentRegionAvail().y));
  const auto id = widget_name(wide ? "{}.{}.wide" : "{}.{}", name, columns.size());
  const ImGuiTableFlags flags = ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_PadOuterX |
                                (wide ? ImGuiTableFlags_ScrollX : 0);
  if (!ImGui::BeginTable(id.c_str(), static_cast<int>(columns.size()), flags, size)) return std::nullopt;
  draw_header(columns, wide);

  std::optional<std::size_t> clicked;
  const std::optional<int> reveal = row_to_reveal(marked, rows);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows));
  if (reveal) clipper.IncludeItemByIndex(*reveal);
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      const auto row = static_cast<std::size_t>(index);
      ImGui::TableNextRow();
      if (row == marked) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, faded(palette().accent, 0.13F));
      ImGui::PushID(index);
      row_text().clear();
      draw_row(row);
      ImGui::PopID();

      const ImGuiTable& table = *ImGui::GetCurrentTable();
      const ImRect area(table.WorkRect.Min.x, table.RowPosY1, table.WorkRect.Max.x, ImGui::GetItemRectMax().y + 3);
      ImGui::PushClipRect(table.InnerClipRect.Min, table.InnerClipRect.Max, false);
      probe::record_area(widget_name("{}.row.{}", name, std::to_string(row)), row_text(), area.Min, area.Max);
      const bool hovered = ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(area.Min, area.Max);
      ImGui::PopClipRect();
      if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) clicked = row;
      if (index == reveal)
        ImGui::ScrollToRect(ImGui::GetCurrentWindow(), area,
                            ImGuiScrollFlags_NoScrollParent | ImGuiScrollFlags_KeepVisibleEdgeY);
    }
  }
  ImGui::EndTable();
  return clicked;
}

void cell(Text words, Colour colour) {
  ImGui::TableNextColumn();
  row_text().append(row_text().empty() ? "" : " | ").append(words);
  // A number cut short would be another number, so one that does not fit shrinks, and then ends in an ellipsis.
  if ((ImGui::GetCurrentTable()->Flags & ImGuiTableFlags_ScrollX) != 0) {
    draw_scrolled_cell(words, colour);
    return;
  }
  const float room = ImGui::GetContentRegionAvail().x + 4;
  const Font face = text_size(words).x <= room ? Font::body : Font::small;
  if (text_size(words, face).x <= room) {
    draw_text(ImGui::GetCursorScreenPos() + ImVec2(0, 9), words, colour, face, {0, 0.5F});
    ImGui::Dummy({room - 4, 18});
    return;
  }
  const WithFont with(face);
  const std::string copy = shown(words);
  const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2(0, 1);
  ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(), at, at + ImVec2(room, 18), at.x + room, at.x + room,
                            copy.c_str(), nullptr, nullptr);
  ImGui::Dummy({room - 4, 18});
  explain(words);
}

void point_cell(std::size_t index, int label) {
  ImGui::TableNextColumn();
  row_text().append(row_text().empty() ? "" : " | ").append(indexed("x", index));
  marker(label);
  ImGui::SameLine(0, 4);
  text(indexed("x", index));
}

}  // namespace novikoff::ui
