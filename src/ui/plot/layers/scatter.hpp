#pragma once

#include "ui/plot/paint/legend.hpp"
#include "ui/plot/picture.hpp"

namespace novikoff::ui {

/// A view's frame cut into squares, so that the cost of drawing follows the plot's area and not N.
class Cells {
 public:
  Cells(const View& view, float side);

  [[nodiscard]] std::size_t size() const { return columns_ * rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  /// `size()` for a place out of view.
  [[gnu::always_inline]] [[nodiscard]] std::size_t of(Place place) const {
    const double x = (place.x - corner_.x) * density_.x;
    const double y = (corner_.y - place.y) * density_.y;
    if (x < 0 || y < 0 || x > limit_.x || y > limit_.y) return size();
    return static_cast<std::size_t>(y) * columns_ + static_cast<std::size_t>(x);
  }

 private:
  Place corner_, density_, limit_;
  std::size_t columns_, rows_;
};

/// Lets each cell be drawn on once.
class Occupancy {
 public:
  Occupancy(const View& view, float side) : cells_(view, side), taken_(cells_.size() + 1) { taken_.back() = 1; }
  bool claim(Place place) { return std::exchange(taken_[cells_.of(place)], 1) == 0; }

 private:
  Cells cells_;
  std::vector<std::uint8_t> taken_;
};

/// The points in view: a marker each, or for a crowd, cells coloured by the classes that they hold.
class Scatter {
 public:
  /// Beyond this many points, markers lose their smoothing and outlines.
  static constexpr std::size_t most_smooth = 800;
  static constexpr std::size_t most_markers = 12'000;

  void draw(const Context& ui, const Picture& picture, const Pen& pen, Legend& legend, float radius);

 private:
  void sort_into_cells(const Dataset& data, const Picture& picture);
  void draw_markers(const Context& ui, const Picture& picture, const Pen& pen, float radius) const;
  /// True if any cell is drawn as a mixture of two classes.
  [[nodiscard]] bool draw_cells(const Context& ui, const Pen& pen) const;
  [[nodiscard]] float cell_side() const;
  [[nodiscard]] bool crowded() const { return in_view_.size() > most_markers; }

  View view_;
  std::uint64_t revision_ = 0;
  BinaryProblem problem_;
  Indices in_view_;                   ///< up to one more than `most_markers`
  std::vector<std::uint8_t> shades_;  ///< of each cell, for a crowd
};

}  // namespace novikoff::ui
