#pragma once

#include "core/learn/online/rule.hpp"

namespace novikoff {

/// The perceptron (Li Hang, Algorithm 2.1).
struct PerceptronRule {
  static constexpr Trigger trigger = Trigger::mistake;

  /// A point on the plane counts as a mistake, or a zero start would never move.
  static bool needs_update(double score, int y) { return y * score <= 0; }

  /// w ← w + ηyx,  b ← b + ηy, with the weights in units of η.
  static double update(Plane& plane, Point x, int y, double /*score*/) {
    add_scaled(plane.w, y, x);
    plane.b += y;
    return y;
  }

  static constexpr RuleText text{
      .weights = "w ← w + ηyx: it turns the boundary towards getting x right",
      .bias = "b ← b + ηy: it shifts the boundary the same way",
      .when = "A score of exactly 0 counts as a mistake, or a zero start would never move.",
  };
};

}  // namespace novikoff
