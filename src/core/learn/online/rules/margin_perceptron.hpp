#pragma once

#include "core/learn/online/rules/perceptron.hpp"

namespace novikoff {

/// The perceptron with a margin (Duda and Hart, 1973): it goes on until every point is right by more than θ.
struct MarginPerceptronRule {
  static constexpr Trigger trigger = Trigger::margin;

  double threshold = 1;  ///< θ

  [[nodiscard]] bool needs_update(double score, int y) const { return y * score <= threshold; }
  static double update(Plane& plane, Point x, int y, double score) {
    return PerceptronRule::update(plane, x, y, score);
  }

  static constexpr RuleText text{
      .weights = "w ← w + ηyx: it raises y·f(x), whether or not x was already right",
      .bias = PerceptronRule::text.bias,
      .when = "Every point with y·f(x) ≤ θ causes an update, even if it is on its own side.",
  };
};

}  // namespace novikoff
