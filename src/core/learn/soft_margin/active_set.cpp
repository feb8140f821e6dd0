#include "core/learn/soft_margin/active_set.hpp"

#include <algorithm>

#include "core/learn/soft_margin/exact_dual.hpp"
#include "core/learn/soft_margin/newton_system.hpp"

namespace novikoff {
namespace {

constexpr int double_bits = 52;
constexpr int first_big_bits = 128;
constexpr int most_bits = 8192;
/// A share that no double can show.
constexpr int unseen_bits = 56;
/// How much further the free points' residuals are brought down, so that they cannot pass for a violation.
constexpr int guard_bits = 16;
/// A step that leaves more than this share of the residual calls for more digits.
constexpr double slowest_fall = 1.0 / 64;
/// A few minutes' work, in a Budget's units. It also keeps a system of BigFloats within memory.
constexpr double most_work = 2e11;
constexpr std::uint64_t point_cost = ExactDual::point_cost, term_cost = ExactDual::term_cost;

using Exact = std::vector<BigFloat>;

BigFloat two_to(int exponent) { return BigFloat::power_of_two(exponent); }

class ActiveSet {
 public:
  ActiveSet(const Dataset& data, const SmoOptions& options) : dual_(data, options) {}

  Task<SoftMargin> finish(const SoftMarginGuess& guess, double least_penalty, int finest);

 private:
  enum class Outcome : std::uint8_t { settled, blocked, imprecise, too_long };

  [[nodiscard]] const Dataset& points() const { return dual_.points(); }
  Task<> measure(double least_penalty, int finest);
  Task<bool> search();
  /// Frees the points that break the conditions most, and says which they are.
  Task<Indices> release_violators();
  /// With no free point to fix it, b has a range.
  void centre_b(ExactDual::Candidates& worst);
  /// Brings the free points to the margin, or as near as the bounds on α allow.
  Task<Outcome> settle();
  template <class Real>
  Task<Outcome> settle_in(Arithmetic<Real> arithmetic);
  /// Sets b and the free points' pulls, and gives the largest residual.
  Task<BigFloat> residual(Exact& pulls);
  /// Changes each free yα by as much of `step` as the bounds allow. False if one of them was in the way.
  Task<bool> take(Exact step);
  [[nodiscard]] BigFloat least_ridge(std::size_t i) const;
  [[nodiscard]] bool ridges_are_lost() const;
  bool afford(double work) { return (work_ += work) <= most_work; }
  Task<> snap_to_bounds();
  [[nodiscard]] SoftMargin rounded(bool optimal) const;

  ExactDual dual_;
  std::vector<int> lengths_;  ///< log₂ ‖x‖ of each point, or `typical_` if that is more
  int typical_ = 0, finest_ = 0;
  BigFloat grain_;       ///< a change to α that shows in no score, and not beside C
  BigFloat negligible_;  ///< what it does to a score through the narrowest feature
  BigFloat target_;      ///< for the residual
  BigFloat stiffness_;   ///< about what a change to α does to a score
  int bits_ = double_bits;
  double work_ = 0;
};

Task<> ActiveSet::measure(double least_penalty, int finest) {
  lengths_.assign(points().size(), std::numeric_limits<int>::min());
  int count = 0;
  co_await for_each_index(points().size(), 3 * points().features() + 60, [&](std::size_t i) {
    const Point x = points().point(i);
    const double square_length = grouped_dot(x, x);
    if (const double length = square_length > 1e-290 ? std::sqrt(square_length) : norm(x); length > 0) {
      typical_ += lengths_[i] = std::ilogb(length) + 1;
      ++count;
    }
  });
  typical_ /= std::max(1, count);
  for (int& length : lengths_) length = std::max(length, typical_);
  finest_ = std::min(finest, typical_);
  grain_ = two_to(std::min(std::ilogb(least_penalty), -2 * std::ranges::max(lengths_)) - unseen_bits);
  negligible_ = grain_ * two_to(2 * finest_);
  target_ = negligible_ * two_to(-guard_bits);
  stiffness_ = two_to(2 * typical_) + std::ranges::min(dual_.terms().ridges);
  if (typical_ < -400) bits_ = first_big_bits;  // the squares would underflow
}

/// Each point is given a ridge that stands above the rounding of the Gram matrix. Where the free points depend on each
/// other, the step is then a long one that changes no score, and it ends at a bound.
BigFloat ActiveSet::least_ridge(std::size_t i) const {
  const int crowd = std::ilogb(static_cast<double>(dual_.free().size()));
  return two_to(2 * lengths_[i] + crowd - 3 * bits_ / 4);
}

/// With more free points than a plane can pass through, the squared hinge's own ridges decide the step.
bool ActiveSet::ridges_are_lost() const {
  const Vector& ridges = dual_.terms().ridges;
  return dual_.free().size() > points().features() + 1 &&
         std::ranges::any_of(dual_.free(), [&](std::size_t i) { return ridges[i] > 0 && least_ridge(i) > ridges[i]; });
}

Task<BigFloat> ActiveSet::residual(Exact& pulls) {
  const Indices& free = dual_.free();
  pulls.resize(free.size());
  if (free.empty()) co_return {};
  if (dual_.bias()) dual_.shift_b(dual_.pull(*std::ranges::min_element(free, {}, [&](auto i) { return lengths_[i]; })));
  BigFloat largest = abs(dual_.imbalance()) * stiffness_;
  co_await for_each_index(free.size(), term_cost * points().features() + point_cost, [&](std::size_t s) {
    pulls[s] = dual_.pull(free[s]);
    if (BigFloat size = abs(pulls[s]); size > largest) largest = std::move(size);
  });
  co_return largest;
}

Task<bool> ActiveSet::take(Exact step) {
  const Indices free = dual_.free();
  const BigFloat zero;
  Exact alpha(free.size());
  std::vector<std::pair<std::size_t, BigFloat>> obstacles;  // each with the share of the step that reaches it
  BigFloat share = 1;
  co_await for_each_index(free.size(), point_cost, [&](std::size_t s) {
    const double limit = dual_.terms().limits[free[s]];
    if (points().label(free[s]) < 0) step[s] = -std::move(step[s]);
    alpha[s] = dual_.alpha(free[s]) + step[s];
    if (alpha[s] >= zero && (!std::isfinite(limit) || alpha[s] <= limit)) return;
    alpha[s] = alpha[s] < zero ? 0 : limit;
    obstacles.emplace_back(s,
                           ((alpha[s] - dual_.alpha(free[s])).with_precision(bits_) / step[s]).with_precision(bits_));
    share = std::min(share, obstacles.back().second);
  });

  const bool whole = obstacles.empty();
  Indices kept;
  const BigFloat tie = share + share * two_to(8 - bits_);
  auto obstacle = obstacles.begin();
  co_await for_each_index(whole ? 0 : free.size(), point_cost, [&](std::size_t s) {
    if (obstacle != obstacles.end() && obstacle->first == s && (obstacle++)->second <= tie) return;
    alpha[s] = dual_.alpha(free[s]) + (share * step[s]).with_precision(0);
    kept.push_back(free[s]);
  });
  co_await dual_.assign(free, std::move(alpha));
  if (!whole) dual_.keep_free(std::move(kept));
  co_return whole;
}

template <class Real>
Task<ActiveSet::Outcome> ActiveSet::settle_in(Arithmetic<Real> arithmetic) {
  Exact pulls;
  BigFloat left = co_await residual(pulls);
  if (left <= target_) co_return Outcome::settled;
  if (ridges_are_lost()) co_return Outcome::imprecise;

  const Dataset free = points().subset(dual_.free());
  const auto terms = static_cast<double>(free.size() * (free.features() + 25));
  const auto order = static_cast<double>(std::min(free.size(), free.features() + 1));
  if (!afford(terms * (order * static_cast<double>(arithmetic.cost) + 2 * term_cost))) co_return Outcome::too_long;
  NewtonSystem<Real> system(free, dual_.bias(), arithmetic.from(two_to(2 * typical_)), arithmetic);
  std::vector<Real> ridges(free.size());
  co_await for_each_index(free.size(), point_cost, [&](std::size_t s) {
    const std::size_t i = dual_.free()[s];
    ridges[s] = arithmetic.from(std::max(least_ridge(i), BigFloat(dual_.terms().ridges[i])));
  });
  co_await system.factorise(std::move(ridges));

  while (left > target_) {
    // The residuals may be beyond the range of doubles, so they are solved for in a unit of their own.
    const BigFloat unit = two_to(left.magnitude());
    const BigFloat per_unit = two_to(-left.magnitude());
    typename NewtonSystem<Real>::Unknowns x{std::vector<Real>(free.size()), std::vector<Real>(free.features()),
                                            arithmetic.from(-dual_.imbalance() * per_unit)};
    co_await for_each_index(free.size(), point_cost,
                            [&](std::size_t s) { x.beta[s] = arithmetic.from(pulls[s] * per_unit); });
    co_await system.solve(x);
    if (!std::ranges::all_of(x.beta, [](const Real& each) { return is_finite(each); })) co_return Outcome::imprecise;
    Exact step(free.size());
    co_await for_each_index(free.size(), point_cost,
                            [&](std::size_t s) { step[s] = BigFloat(x.beta[s]).with_precision(0) * unit; });
    if (!co_await take(std::move(step))) co_return Outcome::blocked;
    const BigFloat allowed = std::max(target_, left * slowest_fall);
    left = co_await residual(pulls);
    if (left > allowed) co_return Outcome::imprecise;
  }
  co_return Outcome::settled;
}

Task<ActiveSet::Outcome> ActiveSet::settle() {
  if (bits_ == double_bits) return settle_in(Arithmetic<double>{});
  Arithmetic<BigFloat> arithmetic = arithmetic_of(bits_);
  arithmetic.cost = term_cost + arithmetic.cost / 4;  // the system's sums carry only once
  return settle_in(std::move(arithmetic));
}

void ActiveSet::centre_b(ExactDual::Candidates& worst) {
  auto& [rising, falling] = worst;
  if (!rising || !falling) return;
  const BigFloat change = (rising->violation - falling->violation) * 0.5;
  dual_.shift_b(change);
  rising->violation -= change;
  falling->violation += change;
}

Task<Indices> ActiveSet::release_violators() {
  ExactDual::Candidates worst = co_await dual_.worst_candidates();
  const bool b_is_loose = dual_.bias() && dual_.free().empty();
  Indices released;
  if (b_is_loose && abs(dual_.imbalance()) * stiffness_ > target_) {
    released.push_back(worst[dual_.imbalance() < 0 ? 0 : 1]->point);  // some α must restore Σαy = 0
  } else {
    if (b_is_loose) centre_b(worst);
    for (const auto& each : worst) {
      if (each && each->violation > negligible_) released.push_back(each->point);
    }
  }
  for (const std::size_t i : released) dual_.release(i);
  co_return released;
}

Task<bool> ActiveSet::search() {
  Indices last_released;
  const std::size_t most_rounds = 1000 + 50 * points().size();
  for (std::size_t round = 0; round < most_rounds && bits_ <= most_bits; ++round) {
    const Outcome outcome = co_await settle();
    if (outcome == Outcome::too_long) break;
    if (outcome == Outcome::imprecise) bits_ = std::max(first_big_bits, 2 * bits_);
    if (outcome != Outcome::settled) continue;
    Indices released = co_await release_violators();
    if (released.empty()) co_return true;
    // The same points again: what is left of the residuals has passed for a violation.
    if (released == last_released) target_ *= two_to(-guard_bits);
    last_released = std::move(released);
    if (!afford(3 * static_cast<double>(points().size() * (points().features() + 8)))) break;
  }
  co_return false;
}

/// A free α that is at a bound but for the residuals is put there. So is the remainder that balanced class weights
/// leave by their rounding, which would otherwise hold b to one end of its range.
Task<> ActiveSet::snap_to_bounds() {
  double remainder = 0;
  for (std::size_t i = 0; i < points().size(); ++i) remainder += epsilon<double> * static_cast<double>(dual_.alpha(i));
  Indices kept;
  bool only_remainder = dual_.bias();
  co_await for_each_index(dual_.free().size(), point_cost / 4, [&](std::size_t s) {
    const std::size_t i = dual_.free()[s];
    const auto alpha = static_cast<double>(dual_.alpha(i));
    const double room = dual_.terms().limits[i] - alpha;
    if (dual_.alpha(i) <= grain_ || room == 0) return;
    only_remainder = only_remainder && (room <= remainder || (alpha <= remainder && dual_.free().size() == 1));
    kept.push_back(i);
  });
  dual_.keep_free(only_remainder ? Indices() : std::move(kept));
  if (!only_remainder) co_return;
  ExactDual::Candidates worst = co_await dual_.worst_candidates();
  centre_b(worst);
}

/// A number that the residuals could explain is 0: a vertical boundary has w₂ = 0, not 1e-40.
SoftMargin ActiveSet::rounded(bool optimal) const {
  const auto unless_within = [](const BigFloat& value, const BigFloat& noise) {
    return abs(value) <= noise ? 0 : static_cast<double>(value);
  };
  SoftMargin result{{}, Vector(points().size()), optimal};
  for (std::size_t i = 0; i < points().size(); ++i) result.alpha[i] = static_cast<double>(dual_.alpha(i));
  const BigFloat noise = grain_ * two_to(finest_);
  for (const BigFloat& each : dual_.w()) result.plane.w.push_back(unless_within(each, noise));
  result.plane.b = unless_within(dual_.original_b(result.plane.w), negligible_);
  return result;
}

Task<SoftMargin> ActiveSet::finish(const SoftMarginGuess& guess, double least_penalty, int finest) {
  co_await dual_.start_from(guess);
  co_await measure(least_penalty, finest);
  const bool optimal = co_await search();
  if (optimal) co_await snap_to_bounds();
  co_return rounded(optimal);
}

}  // namespace

Task<SoftMargin> finish_on_active_set(const Dataset& data, const SmoOptions& options, const SoftMarginGuess& guess,
                                      int finest) {
  ActiveSet set(data, options);
  co_return co_await set.finish(guess, std::ranges::min(options.penalties(data)), finest);
}

}  // namespace novikoff
