#pragma once

#include "core/data/target.hpp"
#include "core/features/feature_map.hpp"
#include "core/model/model.hpp"

namespace novikoff {

/// Where a line and the target give different labels, within the target's region. It is found by clipping.
struct Disagreement {
  std::vector<Polygon> polygons;  ///< each has some area
  double area = 0;
  double share = 0;  ///< of the region's area
  /// The chance of being wrong on a fresh point, noise + (1 − 2·noise)·share. Only where those points are uniform.
  std::optional<double> error;

  /// `line` is in the points' own coordinates: see `plane_in_x`.
  static Disagreement of(const Target& target, const Plane& line);
};

/// A model of φ(x) as a plane in x, where φ is the fitted feature map. Scaling keeps a plane flat. Empty for a kernel,
/// a vote or formulas.
std::optional<Plane> plane_in_x(const Model& model, const FeatureMap& fitted);

}  // namespace novikoff
