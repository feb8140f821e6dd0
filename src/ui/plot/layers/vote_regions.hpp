#pragma once

#include "core/features/feature_map.hpp"
#include "core/model/model.hpp"
#include "ui/paint/vote_scan.hpp"
#include "ui/plot/slice.hpp"

namespace novikoff::ui {

/// The two sides of a vote. Its score jumps, so the boundary is found by bisection, and not by interpolation.
/// Class 1 is the side +1, and class 0 the side −1.
class VoteRegions {
 public:
  /// Call once a frame, and say whether any of the four has changed. False while a rougher map stands in.
  bool update(const Model& model, const FeatureMap& map, const Slice& slice, const View& view, bool changed);
  [[nodiscard]] const ClassMap& sides() const { return fine_.complete() ? fine_ : rough_; }

 private:
  bool update_lines(const Vote& vote, const FeatureMap& map, const Slice& slice, const View& view, bool changed);

  VoteScan scan_;
  ClassMap rough_, fine_;
};

}  // namespace novikoff::ui
