#pragma once

#include <array>

#include "core/data/dataset.hpp"

namespace novikoff {

/// The corners of the convex hulls of the +1 and the −1 class, anticlockwise, for points with one feature or two.
std::array<Indices, 2> convex_hulls(const Dataset& data);

}  // namespace novikoff
