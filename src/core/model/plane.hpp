#pragma once

#include "core/numeric/vector.hpp"

namespace novikoff {

/// The prediction for a score: sign(0) = +1.
constexpr int sign(double score) { return score >= 0 ? 1 : -1; }

/// A training mistake is y·f(x) ≤ 0. With `<`, a zero start would never move.
constexpr bool is_mistake(int label, double score) { return label * score <= 0; }

/// w·x + b = 0.
struct Plane {
  Vector w;
  double b = 0;

  [[nodiscard]] double score(Point x) const { return dot(w, x) + b; }
  [[nodiscard]] Plane scaled(double factor) const;
  /// ŵ = (w, b)
  [[nodiscard]] Vector augmented() const;
  bool operator==(const Plane&) const = default;
};

}  // namespace novikoff
