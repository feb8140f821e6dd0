#pragma once

#include "core/dataset.hpp"

namespace novikoff {

/// The corners of one class's convex hull in the first two features, anticlockwise (Andrew, 1979).
Indices convex_hull(const Dataset& data, int label);

}  // namespace novikoff
