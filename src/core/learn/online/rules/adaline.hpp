#pragma once

#include "core/learn/online/rule.hpp"

namespace novikoff {

/// Adaline (Widrow and Hoff, 1960): gradient descent on ½(y − f(x))², one point at a time.
struct AdalineRule {
  static constexpr Trigger trigger = Trigger::residual;

  static bool needs_update(double score, int y) { return score != y; }

  /// w ← w + η(y − f(x))x,  b ← b + η(y − f(x)), with the weights in units of η.
  static double update(Plane& plane, Point x, int y, double score) {
    add_scaled(plane.w, y - score, x);
    plane.b += y - score;
    return y - score;
  }

  static constexpr RuleText text{
      .factor_formula = "y − f(x)",
      .weights = "w ← w + η(y − f(x))x: it moves the score of x towards its label",
      .bias = "b ← b + η(y − f(x)): it moves every score the same way",
      .when = "Every point whose score is not exactly its label causes an update, even if it is on its own side.",
      .diverged = "Stopped: the weights grew without limit. Lower the rate η until η‖x̂‖² < 2 for every point.",
  };
};

}  // namespace novikoff
