#include "core/margin/certificate/combination.hpp"

namespace novikoff {
namespace {

/// The work of making one BigFloat.
constexpr std::uint64_t number_cost = 400;

}  // namespace

Combination::Combination(const MarginProblem& problem, Indices points, bool fixed_point)
    : problem_(problem), points_(std::move(points)), fixed_point_(fixed_point) {
  for (const std::size_t i : points_) scores_[i] = 0;
}

Task<> Combination::add(ExactWeights change) {
  std::erase_if(change, [](const auto& entry) { return entry.second == 0; });
  if (change.empty()) co_return;
  for (const auto& [i, amount] : change) {
    weights_[i] += amount;
    if (weights_[i] == 0) weights_.erase(i);
  }
  co_yield 16 * number_cost* change.size();
  if (fixed_point_) {
    co_await add_in_fixed_point(change);
  } else {
    co_await add_plainly(change);
  }
}

Task<> Combination::add_plainly(const ExactWeights& change) {
  std::vector<BigFloat::Sum> sums(problem_.dimension());
  const std::uint64_t cost = MarginProblem::exact_cost * (sums.size() + 8);
  for (const auto& [i, amount] : change) {
    problem_.exact_accumulate(sums, amount, i);
    co_yield cost;
  }
  std::vector<BigFloat>& part = plain_parts_.emplace_back(sums.size());
  co_await for_each_index(sums.size(), number_cost, [&](std::size_t j) { part[j] = sums[j].value(); });
  for (auto& [i, score] : scores_) {
    score += problem_.exact_score(i, part);
    co_yield cost;
  }
}

Task<> Combination::add_in_fixed_point(const ExactWeights& change) {
  if (!rows_) rows_ = co_await FixedRows::of(problem_, points_);
  std::vector<BigFloat> amounts;
  for (const std::size_t i : points_) amounts.push_back(change.contains(i) ? change.at(i) : 0);
  const FixedPoint weights = FixedPoint::of(amounts);
  const FixedPoint& part = fixed_parts_.emplace_back(co_await rows_->combined(weights));
  co_await for_each_index(points_.size(), std::uint64_t{3} * part.planes.size() * problem_.dimension() + number_cost,
                          [&](std::size_t s) { scores_[points_[s]] += rows_->score(s, part); });
}

Task<std::vector<BigFloat>> Combination::sum() const {
  std::vector<BigFloat> v(problem_.dimension());
  const std::uint64_t cost = number_cost * (1 + plain_parts_.size() + fixed_parts_.size());
  BigFloat::Sum sum;
  co_await for_each_index(v.size(), cost, [&](std::size_t j) {
    sum.clear();
    for (const auto& part : plain_parts_) sum.add(part[j], 1.0);
    for (const FixedPoint& part : fixed_parts_) part.add_to(sum, j);
    v[j] = sum.value();
  });
  co_return v;
}

}  // namespace novikoff
