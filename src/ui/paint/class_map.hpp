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

  ClassMap() = default;
  ClassMap(ImVec2 min, ImVec2 max, float cell_side);

  /// `cost` is the work of one answer. True once it is complete.
  bool advance(Budget budget, std::uint64_t cost, ClassAt class_at);
  [[nodiscard]] bool complete() const { return cells_done_ == columns_ * rows_; }
  void draw(const Pen& pen) const;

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
