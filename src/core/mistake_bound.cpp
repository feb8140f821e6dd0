#include "core/mistake_bound.hpp"

#include <algorithm>
#include <limits>

namespace novikoff {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

}  // namespace

Radius Radius::of(const Dataset& data, bool bias) {
  const double slack = 1 + static_cast<double>(data.features() + 2) * epsilon<double>;
  Radius radius{-1.0};
  for (std::size_t i = 0; i < data.size(); ++i) {
    const Point x = data.point(i);
    if (dot(x, x) * slack < radius.squared.hi) continue;
    DoubleDouble squared;
    for (const double value : x) squared += DoubleDouble(value) * value;
    if (squared > radius.squared) radius = {squared, 0, i};
  }
  if (bias) radius.squared += 1;
  radius.length = static_cast<double>(sqrt(radius.squared));
  return radius;
}

MistakeBound MistakeBound::from(const Dataset& data, const MarginCertificate& found) {
  const bool bias = found.v.size() > data.features();
  MistakeBound bound{Radius::of(data, bias), found.floor(), 0, {}, found.points(), found.optimal()};
  bound.limit = static_cast<double>(bound.radius.squared * (found.square_norm / (found.reached * found.reached)));
  if (!std::isfinite(bound.limit)) bound.limit = infinity;

  const DoubleDouble length = sqrt(found.square_norm);
  for (std::size_t j = 0; j < data.features(); ++j)
    bound.separator.w.push_back(static_cast<double>(found.v[j] / length));
  if (bias) bound.separator.b = static_cast<double>(found.v.back() / length);
  return bound;
}

double MistakeBound::limit_from(const Plane& start, double rate) const {
  Vector rest = start.augmented();
  if (norm(rest) == 0) return limit;
  // In units of ηγ, with ŵ₀ split into its parts along u and across it: k² − (limit − 2·along)k − across² = 0.
  const Vector u = separator.augmented();
  const double projection = dot(u, rest);
  add_scaled(rest, -projection, u);
  const double along = projection / rate / gamma;
  const double across = norm(rest) / rate / gamma;
  const double half = limit / 2 - along;
  const double rounding = 1e-14 * (limit + std::abs(along) + across);  // keeps the result above the true root
  const double root = half + std::hypot(half, across) + rounding;
  return std::isfinite(root) ? root : infinity;
}

}  // namespace novikoff
