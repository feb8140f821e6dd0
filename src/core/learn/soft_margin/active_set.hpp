#pragma once

#include "core/learn/soft_margin/interior_point.hpp"
#include "core/model/plane.hpp"

namespace novikoff {

/// The soft margin's optimum, rounded to doubles.
struct SoftMargin {
  Plane plane;
  Vector alpha;
  /// The KKT conditions were seen to hold, in exact arithmetic, to beyond the digits of a double. If not, the search
  /// has met its cap, and this is as far as it came.
  bool optimal = false;
};

/// The dual active-set method, from a guess that is usually right already. It puts the free points on the margin,
/// fixes an α that meets a bound on the way, and then frees the points that break the KKT conditions, until none does.
///
/// α and the residuals are exact. Only the steps are rounded: they are found in doubles while that brings the residuals
/// down quickly, and then in 128 bits, 256, and so on. `finest` is that of `TemperedProblem`.
Task<SoftMargin> finish_on_active_set(const Dataset& data, const SmoOptions& options, const SoftMarginGuess& guess,
                                      int finest);

}  // namespace novikoff
