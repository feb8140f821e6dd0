#pragma once

#include "ui/paint/score_grid.hpp"
#include "ui/plot/layers/vote_regions.hpp"
#include "ui/plot/voters.hpp"

namespace novikoff::ui {

/// A curved model's decision regions and contours, from its scores on a grid over the view. A vote has only
/// its two sides, and the contour between them.
class Regions {
 public:
  /// Call once a frame. Returns false while the fine grid is unfinished.
  bool update(const Model& model, const FeatureMap& map, const Slice& slice, const View& view);
  /// In each class's colour, and deeper where the score is larger against this scale.
  void shade(const Pen& pen, double scale) const;
  void contour(const Pen& pen, double level, const Stroke& stroke) const;
  /// Convex pieces of the two sides, each with its label ±1.
  void for_each_piece(FunctionRef<void(int, std::span<const ImVec2>)> take) const;
  /// These two are for a vote. The second needs the linear kernel.
  [[nodiscard]] bool has_both_sides() const { return vote_.sides().has_borders(); }
  const std::vector<Voter>& voters();

 private:
  [[nodiscard]] ImVec2 pixel(ImVec2 share) const { return view_.min() + (view_.max() - view_.min()) * share; }

  void for_each_band(Point edges, FunctionRef<void(std::size_t, std::span<const ImVec2>)> take) const;

  Model model_;
  FeatureMap map_;
  Slice slice_;
  View view_;
  ScoreGrid grid_;
  VoteRegions vote_;
  std::optional<std::vector<Voter>> voters_;
};

}  // namespace novikoff::ui
