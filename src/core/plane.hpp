#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace novikoff {

using Vector = std::vector<double>;
using Point = std::span<const double>;

constexpr double square(double x) { return x * x; }

/// Summed from left to right, as on paper: a run must not depend on how a compiler groups the terms.
inline double dot(Point a, Point b) {
  double sum = 0;
  for (std::size_t j = 0; j < a.size(); ++j) sum += a[j] * b[j];
  return sum;
}

/// target ← target + factor·x
inline void add_scaled(std::span<double> target, double factor, Point x) {
  for (std::size_t j = 0; j < x.size(); ++j) target[j] += factor * x[j];
}

/// ‖a‖, free of overflow and underflow.
double norm(Point a);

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
