#pragma once

#include "core/data/dataset.hpp"
#include "core/model/plane.hpp"

namespace novikoff {

/// The line through two points of the plane, with ‖w‖ = 1, facing the way that gives the data the larger margin.
/// If the points coincide, w = 0.
Plane line_through(Point a, Point b, const Dataset& data);

/// The point nearest x where w·x + b = level. Needs w ≠ 0.
Vector foot_on(const Plane& plane, Point x, double level = 0);

}  // namespace novikoff
