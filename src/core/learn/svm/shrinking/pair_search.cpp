#include "core/learn/svm/shrinking/pair_search.hpp"

#include <array>
#include <bit>
#include <limits>

#include "core/learn/svm/shrinking/packed_points.hpp"
#include "core/numeric/lanes.hpp"

namespace novikoff {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
/// The points that one turn of a loop takes.
constexpr std::size_t stride = 8;

/// In this form, each is one instruction.
Lanes larger(Lanes a, Lanes b) { return a < b ? b : a; }
Lanes smaller(Lanes a, Lanes b) { return b < a ? b : a; }

/// The place of the first of eight values that is `wanted`, found without a branch.
[[gnu::always_inline]] inline std::size_t first_equal(const std::array<Lanes, stride / 2>& values, Lanes wanted) {
  LaneMask places{};
  for (std::size_t k = 0; k < values.size(); ++k) places |= (values[k] == wanted) & (LaneMask{1, 2} << (2 * k));
  return static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(places[0] | places[1])));
}

}  // namespace

PairSearch::PairSearch(const PairSelection& all, Point diagonal, const Indices& members)
    : implied_bias_(PackedPoints::padded(members.size())),
      diagonal_(Vector(implied_bias_.size(), std::numeric_limits<double>::max() / 4)),
      unless_rises_(implied_bias_.size(), -infinity),
      unless_falls_(implied_bias_.size(), infinity) {
  Vector& own_diagonal = diagonal_.to_write();
  double highest = -infinity;
  for (std::size_t place = 0; place < members.size(); ++place) {
    const std::size_t i = members[place];
    own_diagonal[place] = diagonal[i];
    set(place, all.can_rise(i), all.can_fall(i), all.implied_bias[i]);
    if (!all.can_rise(i) || all.implied_bias[i] <= highest) continue;
    highest = all.implied_bias[i];
    first_ = place;
  }
}

void PairSearch::set(std::size_t place, bool can_rise, bool can_fall, double own_change) {
  implied_bias_[place] += own_change;
  unless_rises_[place] = can_rise ? 0 : -infinity;
  unless_falls_[place] = can_fall ? 0 : infinity;
}

double PairSearch::most_bias() const {
  Lanes lowest = both(infinity);
  for (std::size_t k = 0; k < implied_bias_.size(); k += 2) {
    lowest = smaller(lowest, load(&implied_bias_[k]) + load(&unless_falls_[k]));
  }
  return std::min(lowest[0], lowest[1]);
}

/// The gain is violation²/curvature. It is compared with the best so far by a product, and few points need more.
std::size_t PairSearch::second(Point first_row) const {
  const Lanes top = both(least_bias());
  const Point whole_diagonal = *diagonal_;
  const Lanes own = both(whole_diagonal[first_]);
  const Lanes zero = own * 0;  // with a constant, `larger` would be two instructions
  const double* g = nullptr;
  const double* barred = nullptr;
  const double* diagonal = nullptr;
  const double* row = nullptr;
  const auto go_to = [&](std::size_t k) {
    g = &implied_bias_[k];
    barred = &unless_falls_[k];
    diagonal = &whole_diagonal[k];
    row = &first_row[k];
  };
  const auto violation = [&](std::size_t k) { return larger(top - (load(g + k) + load(barred + k)), zero); };
  const auto curvature = [&](std::size_t k) { return own + load(diagonal + k) - (load(row + k) + load(row + k)); };
  const auto gain = [&](std::size_t k) {
    return violation(k) > zero ? violation(k) / larger(curvature(k), zero) * violation(k) : both(-1);
  };

  Lanes best = both(-1);
  // Short of the best by more than the product's rounding. At first it only rules out the points with no violation.
  Lanes nearly_best = both(1e-300);
  std::size_t best_group = 0;
  const auto may_beat = [&](std::size_t k) { return violation(k) * violation(k) >= nearly_best * curvature(k); };
  for (std::size_t k = 0, end = implied_bias_.size(); k < end; k += stride) {
    go_to(k);
    if (!any((may_beat(0) | may_beat(2)) | (may_beat(4) | may_beat(6)))) continue;
    const Lanes gains = larger(larger(gain(0), gain(2)), larger(gain(4), gain(6)));
    const Lanes most = larger(gains, Lanes{gains[1], gains[0]});
    best_group = most[0] > best[0] ? k : best_group;
    best = larger(best, most);
    nearly_best = larger(nearly_best, best * (1 - 1e-14));
  }
  if (best[0] < 0) return first_;
  go_to(best_group);
  return best_group + first_equal({gain(0), gain(2), gain(4), gain(6)}, best);
}

void PairSearch::update(double a, Point row_a, double b, Point row_b) {
  Lanes highest = both(-infinity);
  Lanes groups{};  // in which each lane met its highest
  double* const all_g = implied_bias_.data();
  const double* const all_barred = unless_rises_.data();
  for (std::size_t first = 0, end = implied_bias_.size(); first < end; first += stride) {
    const auto renew = [&, g = all_g + first, barred = all_barred + first, from_a = row_a.data() + first,
                        from_b = row_b.data() + first](std::size_t k) {
      const Lanes value = load(g + k) + a * load(from_a + k) + b * load(from_b + k);
      store(g + k, value);
      return value + load(barred + k);
    };
    const Lanes most = larger(larger(renew(0), renew(2)), larger(renew(4), renew(6)));
    groups = larger(groups, highest < most ? both(static_cast<std::int32_t>(first)) : Lanes{});
    highest = larger(highest, most);
  }
  const double top = std::max(highest[0], highest[1]);
  const auto start = static_cast<std::size_t>(
      std::min(highest[0] == top ? groups[0] : infinity, highest[1] == top ? groups[1] : infinity));
  const auto candidates = [&](std::size_t k) { return load(all_g + start + k) + load(all_barred + start + k); };
  first_ = start + first_equal({candidates(0), candidates(2), candidates(4), candidates(6)}, both(top));
}

}  // namespace novikoff
