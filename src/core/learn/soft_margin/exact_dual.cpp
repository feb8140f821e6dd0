#include "core/learn/soft_margin/exact_dual.hpp"

#include <algorithm>

#include "core/learn/svm/origin.hpp"

namespace novikoff {

ExactDual::ExactDual(const Dataset& data, const SmoOptions& options)
    : points_(&data),
      origin_(options.bias ? offsets_of(data) : Vector(data.features())),
      bias_(options.bias),
      terms_(DualTerms::of(data, options)),
      alpha_(data.size()),
      w_(data.features()),
      w_sums_(data.features()) {}

/// A subtraction is exact at least where the two are within a factor of 2, so every far offset goes.
Task<> ExactDual::centre() {
  const auto moves = [&] { return std::ranges::any_of(origin_, [](double each) { return each != 0; }); };
  co_await in_blocks(points().size(), std::uint64_t{10} * origin_.size(), [&](std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last && moves(); ++i) {
      const Point x = points().point(i);
      for (std::size_t j = 0; j < x.size(); ++j) {
        if (origin_[j] != 0 && (DoubleDouble(x[j]) - origin_[j]).lo != 0) origin_[j] = 0;
      }
    }
  });
  if (!moves()) co_return;
  centred_ = points();
  points_ = &centred_;
  co_await for_each_index(centred_.size(), origin_.size() + 4,
                          [&](std::size_t i) { add_scaled(centred_.coordinates(i), -1, origin_); });
}

/// With no α at its limit, their size has nothing to do with C and the guess may be far off, so they start from 0.
Task<> ExactDual::start_from(const SoftMarginGuess& guess) {
  using Place = SoftMarginGuess::Place;
  co_await centre();
  const bool any_at_limit = std::ranges::find(guess.places, Place::limit) != guess.places.end();
  Indices used;
  std::vector<BigFloat> alpha;
  co_await for_each_index(points_->size(), point_cost / 10, [&](std::size_t i) {
    if (guess.places[i] == Place::free) free_.push_back(i);
    if (guess.places[i] == Place::zero || !any_at_limit) return;
    used.push_back(i);
    alpha.emplace_back(guess.places[i] == Place::limit ? terms_.limits[i] : std::min(guess.alpha[i], terms_.limits[i]));
  });
  co_await assign(used, std::move(alpha));
}

BigFloat ExactDual::original_b(Point rounded) const {
  BigFloat::Sum sum;
  sum.add(b_, 1.0);
  for (std::size_t j = 0; j < w_.size(); ++j) sum.add(w_[j], rounded[j] == 0 ? 0 : -origin_[j]);
  return sum.value();
}

BigFloat ExactDual::pull(std::size_t i) const {
  const Point x = points_->point(i);
  BigFloat::Sum sum;
  sum.add(b_, -1.0);
  sum.add_whole(points_->label(i), 0);
  sum.add(alpha_[i], -points_->label(i) * terms_.ridges[i]);
  for (std::size_t j = 0; j < x.size(); ++j) sum.add(w_[j], -x[j]);
  return sum.value();
}

/// Doubles rule out most points; only those within rounding error of the worst are scored exactly.
Task<ExactDual::Candidates> ExactDual::worst_candidates() const {
  constexpr double least = std::numeric_limits<double>::min();  // covers what underflows
  constexpr double infinity = std::numeric_limits<double>::infinity();
  const Vector w(w_.begin(), w_.end());
  const std::array targets{static_cast<double>(1 - b_), static_cast<double>(-1 - b_)};
  const BigFloat zero;
  const auto rises = [&](std::size_t i) { return (points_->label(i) > 0) == (alpha_[i] == zero); };
  std::vector<bool> is_free(points_->size());
  for (const std::size_t i : free_) is_free[i] = true;

  Vector at_most(points_->size());
  std::array at_least{-infinity, -infinity};
  co_await for_each_index(points_->size(), 3 * w.size() + 20, [&](std::size_t i) {
    if (is_free[i]) return;
    const Point x = points_->point(i);
    double rough = targets[points_->label(i) > 0 ? 0 : 1];
    double terms = std::abs(rough) + least;
    for (std::size_t j = 0; j < x.size(); ++j) {
      rough -= w[j] * x[j];
      terms += (std::abs(w[j]) + least) * std::abs(x[j]);
    }
    const double error = static_cast<double>(x.size() + 4) * epsilon<double> * terms;
    const std::size_t side = rises(i) ? 0 : 1;
    const double violation = side == 0 ? rough : -rough;
    at_most[i] = violation + error;
    at_least[side] = std::max(at_least[side], violation - error);
  });

  Candidates worst;
  for (std::size_t i = 0; i < points_->size(); ++i) {
    const std::size_t side = rises(i) ? 0 : 1;
    if (is_free[i] || at_most[i] < at_least[side]) continue;
    BigFloat violation = side == 0 ? pull(i) : -pull(i);
    if (!worst[side] || violation > worst[side]->violation) worst[side] = {i, std::move(violation)};
    co_yield term_cost* w.size() + point_cost;
  }
  co_return worst;
}

Task<> ExactDual::assign(const Indices& points, std::vector<BigFloat> alpha) {
  BigFloat::Sum balance;
  co_await for_each_index(points.size(), term_cost * w_.size() + point_cost, [&](std::size_t s) {
    const std::size_t i = points[s];
    const BigFloat change = alpha[s] - alpha_[i];
    const double y = points_->label(i);
    const Point x = points_->point(i);
    for (std::size_t j = 0; j < x.size(); ++j) w_sums_[j].add(change, y * x[j]);
    balance.add(change, y);
    alpha_[i] = std::move(alpha[s]);
  });
  if (bias_) imbalance_ += balance.value();
  co_await for_each_index(w_.size(), point_cost, [&](std::size_t j) {
    // Carried here, a sum cannot overflow however many steps it goes through.
    w_sums_[j].add(w_[j], 1.0);
    w_[j] = w_sums_[j].value();
    w_sums_[j].clear();
  });
}

void ExactDual::keep_free(Indices kept) {
  std::size_t next = 0;
  for (const std::size_t i : free_) {
    if (next < kept.size() && kept[next] == i) {
      ++next;
    } else {
      alpha_[i] = 2 * static_cast<double>(alpha_[i]) > terms_.limits[i] ? terms_.limits[i] : 0;
    }
  }
  free_ = std::move(kept);
}

}  // namespace novikoff
