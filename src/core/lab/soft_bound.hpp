#pragma once

#include "core/budget.hpp"
#include "core/mistake_bound.hpp"
#include "core/random.hpp"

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
/// solves  min R²‖v‖² + C Σ ξᵢ².  A fixed number of sweeps of coordinate descent on its dual comes close enough.
class SoftBoundSolver {
 public:
  /// The data must have a point.
  SoftBoundSolver(SharedData data, bool bias);

  /// True once the result is ready.
  bool advance(Budget& budget);
  [[nodiscard]] const SoftBound& result() const { return result_; }

 private:
  void descend(std::size_t i);
  void conclude();

  SharedData data_;
  bool bias_;
  SoftBound result_;
  Plane v_;
  Vector alpha_;
  Indices order_;
  Random random_{1, Random::Stream::order};
  std::size_t position_ = 0;
  std::size_t sweeps_left_;
};

}  // namespace novikoff
