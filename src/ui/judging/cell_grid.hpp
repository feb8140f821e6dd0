#pragma once

#include <array>
#include <optional>

#include "ui/paint/pen.hpp"

namespace novikoff::ui {

/// The cells of a heat map, in pixels. Columns count from the left, and rows from the top.
struct CellGrid {
  using Place = std::array<std::size_t, 2>;  ///< a column and a row

  ImVec2 min, cell;
  Place count;

  /// So many cells across and down from the top left corner.
  [[nodiscard]] ImVec2 at(float across, float down) const { return min + cell * ImVec2(across, down); }
  [[nodiscard]] ImVec2 corner(Place place) const {
    return at(static_cast<float>(place[0]), static_cast<float>(place[1]));
  }
  [[nodiscard]] ImVec2 middle(Place place) const { return corner(place) + cell / 2; }
  [[nodiscard]] ImVec2 max() const { return corner(count); }

  void fill(Place place, Colour colour) const;
  void outline(Place place, Colour colour, float width = 2) const;
  /// In the colour that stands out on that one. False, with nothing drawn, if they do not fit.
  bool write(Place place, Text words, Colour background) const;

  /// These two come after the invisible button that the grid is in.
  [[nodiscard]] std::optional<Place> hovered() const;
  [[nodiscard]] std::optional<Place> clicked() const;
};

/// From the colour of an empty field, at 0, to this one, at 1.
Colour tint(Colour colour, double strength);

}  // namespace novikoff::ui
