#pragma once

#include "core/model/model.hpp"
#include "core/numeric/budget.hpp"
#include "ui/paint/pen.hpp"
#include "ui/plot/view.hpp"

namespace novikoff::ui {

/// A kernel model's decision regions and contours, from its scores on a grid over the view. A costly model gets a
/// coarse grid at once and the fine one over the next frames.
class Regions {
 public:
  /// Call once a frame. Returns false while the fine grid is unfinished.
  bool update(const Model& model, const View& view);
  /// In each class's colour, and deeper where the score is larger against this scale.
  void shade(const Pen& pen, double scale) const;
  void contour(const Pen& pen, double level, const Stroke& stroke) const;

 private:
  struct Grid {
    float cell = 0;
    std::size_t columns = 0, rows = 0;  ///< of nodes
    Vector scores;

    [[nodiscard]] bool complete() const { return scores.size() == columns * rows; }
  };
  struct Node {
    ImVec2 at;
    double score;
  };

  [[nodiscard]] Grid empty_grid(float cell) const;
  void score(Grid& grid, Budget budget) const;
  [[nodiscard]] const Grid& best() const { return fine_.complete() ? fine_ : coarse_; }
  [[nodiscard]] std::array<Node, 4> cell(std::size_t column, std::size_t row) const;

  Model model_;
  View view_;
  Grid coarse_, fine_;
};

}  // namespace novikoff::ui
