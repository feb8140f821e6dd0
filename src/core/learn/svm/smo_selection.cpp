#include "core/learn/svm/smo_selection.hpp"

#include <limits>

#include "core/numeric/lanes.hpp"

namespace novikoff {
namespace {

/// `can_rise` and `can_fall` for two points at once.
struct Freedom {
  LaneMask rises, falls;

  static Freedom of(const std::int8_t* y, const double* alpha, Lanes limits) {
    const LaneMask positive = positive_labels(y);
    const LaneMask below_top = load(alpha) < limits;
    const LaneMask above_zero = load(alpha) > 0;
    return {(positive & below_top) | (~positive & above_zero), (positive & above_zero) | (~positive & below_top)};
  }
};

/// `sift` over all the points, with each pair's `Freedom`. One limit for all has a loop of its own, which is quicker.
template <class Test, class Act>
void sift_by_freedom(const PairSelection& all, Test may_matter, Act act) {
  const auto with = [&](auto limits_at) {
    sift(
        all.alpha.size(),
        [&](std::size_t i) { return may_matter(i, Freedom::of(&all.labels[i], &all.alpha[i], limits_at(i))); }, act);
  };
  if (all.limits.empty()) {
    with([limits = both(all.penalty)](std::size_t /*i*/) { return limits; });
  } else {
    with([&](std::size_t i) { return load(&all.limits[i]); });
  }
}

}  // namespace

PairSelection::First PairSelection::first() const {
  First result;
  double at_least = -std::numeric_limits<double>::infinity();
  double at_most = std::numeric_limits<double>::infinity();
  double free_sum = 0;
  double free_count = 0;
  const auto may_matter = [&](std::size_t i, Freedom freedom) {
    const auto [rises, falls] = freedom;
    return (rises & (falls | (load(&implied_bias[i]) > at_least))) | (falls & (load(&implied_bias[i]) < at_most));
  };
  sift_by_freedom(*this, may_matter, [&](std::size_t i) {
    const bool rises = can_rise(i);
    const bool falls = can_fall(i);
    if (rises && implied_bias[i] > at_least) {
      at_least = implied_bias[i];
      result.point = i;
    }
    if (falls) at_most = std::min(at_most, implied_bias[i]);
    if (rises && falls) {
      free_sum += implied_bias[i];
      ++free_count;
    }
  });
  result.gap = at_least - at_most;
  result.bias = free_count > 0 ? free_sum / free_count : (at_least + at_most) / 2;
  return result;
}

std::size_t PairSelection::second(std::size_t i, Point gram_row_i, Point gram_diagonal, double ridge_i) const {
  const double own = gram_row_i[i] + ridge_i;
  std::size_t best = i;
  double best_gain = -1;
  double nearly_best = 0;  // by more than the rounding of a product that stands in for the division
  const auto may_be_better = [&](std::size_t j, Freedom freedom) {
    const Lanes violation = implied_bias[i] - load(&implied_bias[j]);
    const Lanes curvature = own + load(&gram_diagonal[j]) - 2 * load(&gram_row_i[j]);
    return freedom.falls & (violation > 0) & (violation * violation >= nearly_best * curvature);
  };
  sift_by_freedom(*this, may_be_better, [&](std::size_t j) {
    const double violation = implied_bias[i] - implied_bias[j];
    if (violation <= 0 || !can_fall(j)) return;
    const double gain = violation / curvature_of(i, j, gram_row_i, gram_diagonal, ridge_i) * violation;
    if (gain > best_gain) {
      best = j;
      best_gain = gain;
      nearly_best = gain * (1 - 1e-14);
    }
  });
  return best;
}

}  // namespace novikoff
