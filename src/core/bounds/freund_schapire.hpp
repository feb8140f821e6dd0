#pragma once

#include "core/bounds/novikoff.hpp"

namespace novikoff {

/// Freund and Schapire (1999): from a zero start, on any data, for any unit u and γ > 0, k ≤ ((R + D)/γ)², where
/// D² = Σ max(0, γ − y u·x̂)² over the updates made. D grows with the run, so this promises no end to it.
struct SoftBound {
  Radius radius;
  double gamma = 0;
  Plane separator;  ///< u, with ‖(w, b)‖ = 1
  Vector margins;   ///< yᵢ u·x̂ᵢ

  /// D, after point i has been corrected `corrections[i]` times.
  [[nodiscard]] double deviation(Point corrections) const;
  [[nodiscard]] double limit(Point corrections) const;
};

/// Fixes u and γ from the data alone. With v = u/γ and ξ = max(0, 1 − y v·x̂), the limit is (R‖v‖ + √Σξ²)², so a good v
/// solves  min R²‖v‖² + C Σ ξᵢ².  The bound holds for any v, so coming close is enough.
class SoftBoundSolver {
 public:
  /// The data must have a point.
  SoftBoundSolver(SharedData data, bool bias) : task_(solve(std::move(data), bias)) {}

  /// True once the result is ready.
  bool advance(Budget& budget) { return task_.advance(budget); }
  [[nodiscard]] const SoftBound& result() const { return task_.result(); }

 private:
  static Task<SoftBound> solve(SharedData data, bool bias);

  Task<SoftBound> task_;
};

}  // namespace novikoff
