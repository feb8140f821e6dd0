#pragma once

#include "core/data/dataset.hpp"

namespace novikoff {

// A linear SVM with a bias does not depend on the origin, and far from it inner products lose the distances between
// points. So the solvers move it.

/// Each feature's median over an even sample of the points.
Vector median_of(const Dataset& data);

/// The same, or 0 where many points show that it is no offset: a quarter of them have the other sign.
Vector offsets_of(const Dataset& data);

/// SMO's origin, which must lie among the points. The choice breaks ties between pairs, so a saved run keeps its steps
/// only if it stays the first point. That gives way to the median where it is far from the rest.
Vector origin_among(const Dataset& data);

}  // namespace novikoff
