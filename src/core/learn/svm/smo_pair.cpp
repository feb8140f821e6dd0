#include "core/learn/svm/smo_pair.hpp"

#include <algorithm>

#include "core/numeric/double_double.hpp"

namespace novikoff {
namespace {

/// α + change. A multiplier that reaches 0 or C, but for rounding, is put exactly there.
double moved(double alpha, double change, double penalty) {
  const double room = change > 0 ? penalty - alpha : alpha;
  if (std::abs(change) < room * (1 - 16 * epsilon<double>)) return alpha + change;
  return change > 0 ? penalty : 0;
}

}  // namespace

PairStep solve_pair(const PairMember& first, const PairMember& second, double curvature, double penalty) {
  const auto [i, y1, alpha1, error1] = first;
  const auto [j, y2, alpha2, error2] = second;

  // y₁α₁ + y₂α₂ has to stay the same, and both within [0, C]. That confines α₂ to [L, H]:
  //   y₁ ≠ y₂:  L = max(0, α₂ − α₁),      H = min(C, C + α₂ − α₁)
  //   y₁ = y₂:  L = max(0, α₂ + α₁ − C),  H = min(C, α₂ + α₁)
  // Each is taken here as a change to α₂, which keeps the digits of a small α₁ beside a large α₂.
  const double low = std::max(-alpha2, y1 != y2 ? -alpha1 : alpha1 - penalty);
  const double high = std::min(penalty - alpha2, y1 != y2 ? penalty - alpha1 : alpha1);

  // α₂ ← α₂ + y₂(E₁ − E₂)/η, clipped to [L, H]
  const double unclipped = y2 * (error1 - error2) / curvature;
  const double change = std::clamp(unclipped, low, high);
  const double new_alpha2 = moved(alpha2, change, penalty);

  // α₁ ← α₁ + y₁y₂(old α₂ − new α₂)
  const double new_alpha1 = moved(alpha1, -y1 * y2 * change, penalty);

  return {.points = {i, j},
          .before = {alpha1, alpha2},
          .after = {new_alpha1, new_alpha2},
          .errors = {error1, error2},
          .curvature = curvature,
          .unclipped = alpha2 + unclipped,
          .low = moved(alpha2, low, penalty),
          .high = moved(alpha2, high, penalty),
          .gain = change * (y2 * (error1 - error2) - change * curvature / 2)};
}

}  // namespace novikoff
