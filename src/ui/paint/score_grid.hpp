#pragma once

#include <imgui.h>

#include <array>

#include "core/numeric/budget.hpp"
#include "core/numeric/function_ref.hpp"
#include "core/numeric/vector.hpp"

namespace novikoff::ui {

/// A function's values on a grid over the unit square, for its contours and the bands between them. A costly function
/// gets a coarse grid at once, and the fine one over the next frames.
class ScoreGrid {
 public:
  struct Node {
    ImVec2 at;
    double score;
  };
  using Score = FunctionRef<double(ImVec2)>;

  /// Drops the values. The fine grid will have about so many cells across and down.
  void restart(ImVec2 cells);
  /// Call once a frame, with the work of one score. False while the fine grid is unfinished.
  bool advance(std::uint64_t cost, Score score);

  /// Of the best grid so far, row by row. Where the function has no value, it is NaN.
  [[nodiscard]] Point scores() const { return best().scores; }
  /// Each cell that has all four values.
  void cells(FunctionRef<void(const std::array<Node, 4>&)> take) const;
  void contour(double level, FunctionRef<void(ImVec2, ImVec2)> take) const;
  /// Convex pieces of each band in turn. Band 0 is below the first level, and the levels rise.
  void bands(Point levels, FunctionRef<void(std::size_t, std::span<const ImVec2>)> take) const;

 private:
  struct Grid {
    std::size_t columns = 0, rows = 0;  ///< of nodes
    Vector scores;

    static Grid of(ImVec2 cells);
    [[nodiscard]] bool complete() const { return scores.size() == columns * rows; }
    [[nodiscard]] ImVec2 place(std::size_t column, std::size_t row) const;
    [[nodiscard]] std::array<Node, 4> cell(std::size_t column, std::size_t row) const;
    void fill(Budget budget, std::uint64_t cost, Score score);
  };

  [[nodiscard]] const Grid& best() const { return fine_.complete() ? fine_ : coarse_; }

  Grid coarse_, fine_;
};

}  // namespace novikoff::ui
