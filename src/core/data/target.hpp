#pragma once

#include <optional>

#include "core/data/generators.hpp"
#include "core/geometry/polygon.hpp"

namespace novikoff {

/// The line that labelled generated points, before any noise, and where they are drawn from.
struct Target {
  Plane line;  ///< ‖w‖ = 1
  /// Convex, and apart: the square for `target`, and otherwise a rectangle on each side of the empty band.
  std::vector<Polygon> region;
  /// Fresh points are uniform over the region. The clusters are not: their rectangles only enclose them.
  bool uniform = true;
  double noise = 0;
};

/// Empty for a shape that no line labels.
std::optional<Target> target_of(const Recipe& recipe);

/// Fresh points from the same target and distribution, with the same share of their labels flipped.
Dataset generate_test_points(const Recipe& recipe, std::size_t points);

}  // namespace novikoff
