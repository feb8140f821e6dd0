#pragma once

#include "core/features/feature_map.hpp"
#include "core/model/model.hpp"
#include "ui/paint/pen.hpp"
#include "ui/paint/score_grid.hpp"
#include "ui/plot/slice.hpp"

namespace novikoff::ui {

/// A curved model's decision regions and contours, from its scores on a grid over the view.
class Regions {
 public:
  /// Call once a frame. Returns false while the fine grid is unfinished.
  bool update(const Model& model, const FeatureMap& map, const Slice& slice, const View& view);
  /// In each class's colour, and deeper where the score is larger against this scale.
  void shade(const Pen& pen, double scale) const;
  void contour(const Pen& pen, double level, const Stroke& stroke) const;

 private:
  [[nodiscard]] ImVec2 pixel(ImVec2 share) const { return view_.min() + (view_.max() - view_.min()) * share; }

  Model model_;
  FeatureMap map_;
  Slice slice_;
  View view_;
  ScoreGrid grid_;
};

}  // namespace novikoff::ui
