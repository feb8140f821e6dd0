#pragma once

#include "core/data/dataset.hpp"
#include "core/model/plane.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// Nearly the v that minimises  ridge·‖v‖² + Σ max(0, 1 − yᵢ v·x̂ᵢ)²,  with x̂ = (x, 1), or x alone without a bias.
Task<Plane> least_squared_hinge(const Dataset& data, bool bias, double ridge);

}  // namespace novikoff
