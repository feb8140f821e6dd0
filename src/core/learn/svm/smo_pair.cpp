#include "core/learn/svm/smo_pair.hpp"

#include <algorithm>

#include "core/numeric/double_double.hpp"

namespace novikoff {

double moved(double alpha, double change, double limit) {
  const double room = change > 0 ? limit - alpha : alpha;
  if (std::abs(change) < room * (1 - 16 * epsilon<double>)) return alpha + change;
  return change > 0 ? limit : 0;
}

PairStep solve_pair(const PairMember& first, const PairMember& second, double curvature, std::array<double, 2> limits) {
  const auto [limit1, limit2] = limits;
  const auto [i, y1, alpha1, error1] = first;
  const auto [j, y2, alpha2, error2] = second;

  // y₁α₁ + y₂α₂ has to stay the same, and each within [0, its own C]. That confines α₂ to [L, H]:
  //   y₁ ≠ y₂:  L = max(0, α₂ − α₁),       H = min(C₂, C₁ + α₂ − α₁)
  //   y₁ = y₂:  L = max(0, α₂ + α₁ − C₁),  H = min(C₂, α₂ + α₁)
  // Each is taken here as a change to α₂, which keeps the digits of a small α₁ beside a large α₂.
  const double low = std::max(-alpha2, y1 != y2 ? -alpha1 : alpha1 - limit1);
  const double high = std::min(limit2 - alpha2, y1 != y2 ? limit1 - alpha1 : alpha1);

  // α₂ ← α₂ + y₂(E₁ − E₂)/η, clipped to [L, H]
  const double unclipped = y2 * (error1 - error2) / curvature;
  const double change = std::clamp(unclipped, low, high);
  const double new_alpha2 = moved(alpha2, change, limit2);

  // α₁ ← α₁ + y₁y₂(old α₂ − new α₂)
  const double new_alpha1 = moved(alpha1, -y1 * y2 * change, limit1);

  return {.points = {i, j},
          .before = {alpha1, alpha2},
          .after = {new_alpha1, new_alpha2},
          .errors = {error1, error2},
          .curvature = curvature,
          .unclipped = alpha2 + unclipped,
          .low = moved(alpha2, low, limit2),
          .high = moved(alpha2, high, limit2),
          .gain = change * (y2 * (error1 - error2) - change * curvature / 2)};
}

}  // namespace novikoff
