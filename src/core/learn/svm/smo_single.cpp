#include "core/learn/svm/smo_single.hpp"

namespace novikoff {

PairSelection::First choose_single(const PairSelection& state, Point curvatures) {
  PairSelection::First result;
  double best_gain = -1;
  for (std::size_t i = 0; i < curvatures.size(); ++i) {
    const double gradient = state.labels[i] * state.implied_bias[i];
    const double room = gradient > 0 ? state.limit(i) - state.alpha[i] : state.alpha[i];
    const double violation = std::abs(gradient);
    if (room == 0 || violation == 0) continue;
    result.gap = std::max(result.gap, violation);
    const double unclipped = violation / curvatures[i];
    const double gain = unclipped <= room ? unclipped * violation / 2 : room * (violation - room * curvatures[i] / 2);
    if (gain > best_gain) {
      best_gain = gain;
      result.point = i;
    }
  }
  return result;
}

SingleStep solve_single(const PairMember& member, double curvature, double limit) {
  // α ← α + (1 − y·f(x))/K(x, x), clipped to [0, C]
  const double gradient = -member.y * member.error;
  const double unclipped = gradient / curvature;
  const double change = std::clamp(unclipped, -member.alpha, limit - member.alpha);
  return {.point = member.point,
          .before = member.alpha,
          .after = moved(member.alpha, change, limit),
          .gradient = gradient,
          .curvature = curvature,
          .unclipped = member.alpha + unclipped,
          .high = limit,
          .gain = change * (gradient - change * curvature / 2)};
}

}  // namespace novikoff
