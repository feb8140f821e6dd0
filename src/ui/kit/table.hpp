#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "ui/kit/widgets.hpp"

namespace novikoff::ui {

struct TableColumn {
  TableColumn(Text heading, Text meaning = {}, float share = 1) : title(heading), help(meaning), weight(share) {}

  std::string title, help;
  float weight;  ///< its share of the width
};

/// A scrolling table with a fixed header, which draws only the rows in view.
struct Table {
  const char* name;
  std::vector<TableColumn> columns;
  std::size_t rows = 0;
  /// 0 takes the rest of the panel, but never less than a few rows.
  float height = 0;
  /// Tinted, and scrolled into view when it changes.
  std::optional<std::size_t> marked;
  /// For more numbers than a panel has room for: each column is as wide as its cells, and the table scrolls across.
  bool wide = false;

  /// `draw_row` calls `cell`, or ImGui::TableNextColumn, once a column. Returns the row that was clicked.
  std::optional<std::size_t> draw(const std::function<void(std::size_t)>& draw_row) const;
};

void cell(Text words, Colour colour = palette().text);
/// The class's marker and the point's name.
void point_cell(std::size_t index, int label);

}  // namespace novikoff::ui
