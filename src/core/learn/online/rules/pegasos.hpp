#pragma once

#include "core/learn/online/rule.hpp"

namespace novikoff {

/// Pegasos (Shalev-Shwartz et al., 2007): subgradient descent on the soft margin's objective, one point at a time.
/// As in that objective, b is not penalised, so it does not shrink.
struct PegasosRule {
  static constexpr Trigger trigger = Trigger::every_visit;

  double first_rate = 1;  ///< 1/λ = CN
  double t = 0;           ///< the steps so far

  static bool needs_update(double /*score*/, int /*y*/) { return true; }

  /// w ← (1 − 1/t)w. Then, if y·f(x) was below 1, w ← w + yx/(λt) and b ← b + y/(λt).
  double update(Plane& plane, Point x, int y, double score) {
    ++t;
    for (double& weight : plane.w) weight *= 1 - 1 / t;
    const double factor = y * score < 1 ? y * first_rate / t : 0;
    add_scaled(plane.w, factor, x);
    plane.b += factor;
    return factor;
  }

  static constexpr RuleText text{
      .factor_formula = "y/(λt)",
      .weights = "w ← (1 − 1/t)w + yx/(λt): w always shrinks, and the last term is there only if y·f(x) < 1",
      .bias = "b ← b + y/(λt), only if y·f(x) < 1",
      .when = "Every visit shrinks w. A point with y·f(x) < 1 also pulls on it.",
  };
};

}  // namespace novikoff
