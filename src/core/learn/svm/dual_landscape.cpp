#include "core/learn/svm/dual_landscape.hpp"

#include <algorithm>

namespace novikoff {

DualLandscape DualLandscape::of(const Dataset& data, const Kernel& kernel, double penalty) {
  DualLandscape s{.penalty = penalty};
  while (data.count(data.label(s.lone)) != 1) ++s.lone;
  s.free = {s.lone == 0 ? 1U : 0U, s.lone == 2 ? 1U : 2U};
  // (φᵢ − φₗ)·(φⱼ − φₗ), since w = ±Σ α(φ − φₗ) over the two free points.
  const Point lone = data.point(s.lone);
  const auto product = [&](std::size_t i, std::size_t j) {
    const Point x = data.point(s.free[i]);
    const Point z = data.point(s.free[j]);
    if (!kernel.linear()) return kernel(x, z) - kernel(x, lone) - kernel(z, lone) + kernel(lone, lone);
    double sum = 0;  // far from the origin, those four terms would cancel
    for (std::size_t k = 0; k < x.size(); ++k) sum += (x[k] - lone[k]) * (z[k] - lone[k]);
    return sum;
  };
  s.aa = product(0, 0) / 2;
  s.bb = product(1, 1) / 2;
  s.ab = product(0, 1);
  return s;
}

double DualLandscape::at(Multipliers alpha) const {
  const auto [a, b] = alpha;
  return aa * a * a + bb * b * b + ab * a * b - 2 * a - 2 * b;
}

bool DualLandscape::feasible(Multipliers alpha) const {
  return alpha[0] >= 0 && alpha[1] >= 0 && alpha[0] + alpha[1] <= penalty;
}

std::optional<DualLandscape::Multipliers> DualLandscape::free_minimum() const {
  const double determinant = 4 * aa * bb - ab * ab;
  if (!std::isfinite(determinant) || determinant <= 1e-10 * aa * bb) return std::nullopt;
  return Multipliers{(4 * bb - 2 * ab) / determinant, (4 * aa - 2 * ab) / determinant};
}

std::optional<DualLandscape::Multipliers> DualLandscape::edge_minimum(std::size_t axis) const {
  const double curvature = axis == 0 ? aa : bb;
  Multipliers alpha{};
  alpha[axis] = curvature > 0 ? std::min(1 / curvature, penalty) : penalty;
  return std::isfinite(alpha[axis]) ? alpha : std::optional<Multipliers>();
}

}  // namespace novikoff
