#pragma once

#include "core/learn/soft_margin/interior_point.hpp"

namespace novikoff {

/// What `follow_central_path` gives, with far less work where the points are many and the loss is the hinge.
///
/// Only the points near the margin need solving for. Those well outside the band have α = 0, and are left out. Those
/// well inside it have α = C, and each class's act as one heavy point at their mean. The plane that sorts them comes
/// from a quarter of the points, and so on down. If the answer moves any point across the margin, more are taken in.
Task<SoftMarginGuess> narrow_to_the_margin(const TemperedProblem& problem, Loss loss, bool bias);

}  // namespace novikoff
