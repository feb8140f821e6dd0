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

}  // namespace novikoff
