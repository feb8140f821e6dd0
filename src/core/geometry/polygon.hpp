#pragma once

#include <array>

#include "core/model/plane.hpp"

namespace novikoff {

/// The corners of a convex polygon in the plane, anticlockwise.
using Polygon = std::vector<std::array<double, 2>>;

double area_of(const Polygon& polygon);

/// The part where w·x + b ≥ 0. With w = 0 that is all of it or nothing.
Polygon positive_part(const Polygon& polygon, const Plane& line);

}  // namespace novikoff
