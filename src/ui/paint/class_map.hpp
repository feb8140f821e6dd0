#pragma once

#include <vector>

#include "core/numeric/budget.hpp"
#include "core/numeric/function_ref.hpp"
#include "ui/paint/pen.hpp"

namespace novikoff::ui {

/// A rectangle of pixels, cut into the regions where a function gives each class. The function is asked at the nodes of
/// a grid, and a border between two nodes is found by bisection.
class ClassMap {
 public:
  /// `no_class` where it has no answer.
  using ClassAt = FunctionRef<std::size_t(ImVec2)>;
  static constexpr std::size_t no_class = most_drawn_classes;
  /// It is asked only along the rows and columns of nodes, at whole numbers of steps.
  static constexpr std::size_t steps_in_cell = 16;
  static constexpr std::int64_t work_a_frame = 6'000'000;
  static constexpr float opacity = 0.15F;

  ClassMap() = default;
  ClassMap(ImVec2 min, ImVec2 max, float cell_side);

  /// `cost` is the work of one answer. True once it is complete.
  bool advance(Budget budget, std::uint64_t cost, ClassAt class_at);
  /// A frame's share of that. If the first frame cannot finish it, it makes a `coarse` one to stand in.
  bool advance_a_frame(ClassMap& coarse, std::uint64_t cost, ClassAt class_at);
  [[nodiscard]] bool complete() const { return cells_done_ == columns_ * rows_; }
  /// These two count cells.
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] std::size_t rows() const { return rows_; }

  /// The polygons of each class in turn.
  void for_each_piece(FunctionRef<void(std::size_t, std::span<const ImVec2>)> take) const;
  /// In the colours of the markers that have the classes' numbers, with thin borders.
  void draw(const Pen& pen) const;
  void draw_borders(const Pen& pen, const Stroke& stroke) const;
  [[nodiscard]] bool has_borders() const { return !borders_.empty(); }

 private:
  /// Polygons, each a fan from its first corner.
  struct Region {
    std::vector<ImVec2> corners;
    std::vector<std::size_t> ends;
  };

  [[nodiscard]] ImVec2 pixel(std::size_t node) const;
  /// Between two neighbouring nodes of different classes.
  [[nodiscard]] ImVec2 border(std::size_t one, std::size_t other, ClassAt class_at) const;
  /// Adds the next cell, or the run of cells from there that are all of one class.
  void add_cells(ClassAt class_at);
  void add_split_cell(const std::array<std::size_t, 4>& nodes, ClassAt class_at);

  ImVec2 min_, cell_;
  std::size_t columns_ = 0, rows_ = 0, cells_done_ = 0;
  std::vector<std::size_t> classes_;  ///< at the nodes, row by row
  std::array<Region, no_class + 1> regions_;
  std::vector<ImVec2> borders_;  ///< the two ends of each piece
};

}  // namespace novikoff::ui
