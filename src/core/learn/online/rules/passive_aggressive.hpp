#pragma once

#include <algorithm>

#include "core/learn/online/rule.hpp"

namespace novikoff {

/// Passive-aggressive, in the form PA-I (Crammer et al., 2006): the least change of ŵ that brings y·f(x) up to 1.
struct PassiveAggressiveRule {
  static constexpr Trigger trigger = Trigger::margin;

  double penalty = 1;  ///< C, which may be infinite
  bool bias = true;

  static bool needs_update(double score, int y) { return y * score < 1; }

  /// ŵ ← ŵ + τyx̂, with τ = min(C, ℓ/‖x̂‖²) and ℓ = 1 − y·f(x). No step can mend x̂ = 0, so there τ is 0.
  double update(Plane& plane, Point x, int y, double score) const {
    const double squared_length = dot(x, x) + (bias ? 1 : 0);
    const double tau = squared_length == 0 ? 0 : std::min(penalty, (1 - y * score) / squared_length);
    add_scaled(plane.w, tau * y, x);
    plane.b += tau * y;
    return tau * y;
  }

  static constexpr RuleText text{
      .factor_formula = "τy",
      .weights = "w ← w + τyx: the least change that brings y·f(x) to 1, unless C limits it",
      .bias = "b ← b + τy: it shifts the boundary the same way",
      .when = "Every point with y·f(x) < 1 causes an update, even if it is on its own side.",
      .diverged = "Stopped: a point is so near the origin that the weights overflow. Use a bias, or a finite C.",
  };
};

}  // namespace novikoff
