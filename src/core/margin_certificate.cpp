#include "core/margin_certificate.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace novikoff {
namespace {

/// Doubles rule out most points; only those within rounding error of the lowest are scored exactly.
std::array<BigFloat, 2> lowest_scores(const MarginProblem& problem, const std::vector<BigFloat>& v, Budget& budget) {
  const Vector rounded(v.begin(), v.end());
  const double error = problem.score_error(rounded);
  Vector scores(problem.data().size());
  std::array<double, 2> at_most{};
  at_most.fill(std::numeric_limits<double>::infinity());
  for (std::size_t i = 0; i < scores.size(); ++i) {
    scores[i] = problem.score(i, rounded.data());
    at_most[problem.group_of(i)] = std::min(at_most[problem.group_of(i)], scores[i] + error);
  }
  budget.spend(std::uint64_t{scores.size()} * (v.size() + 4));

  std::array<std::optional<BigFloat>, 2> lowest;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const std::size_t group = problem.group_of(i);
    if (scores[i] - error > at_most[group]) continue;
    BigFloat score = problem.exact_score(i, v);
    if (!lowest[group] || score < *lowest[group]) lowest[group] = std::move(score);
    budget.spend(MarginProblem::exact_cost * (v.size() + 4));
  }
  return {*lowest[0], lowest[1].value_or(0)};
}

BigFloat square_norm_of(const std::vector<BigFloat>& v) {
  BigFloat::Sum sum;
  for (const BigFloat& value : v) sum.add(value, value);
  return sum.value();
}

BigFloat total_of(const ExactWeights& weights) {
  BigFloat total;
  for (const auto& entry : weights) total += entry.second;
  return total;
}

/// Σ weight·|x̂| in each coordinate.
std::vector<BigFloat> terms_of(const MarginProblem& problem, const ExactWeights& weights) {
  std::vector<BigFloat::Sum> sums(problem.dimension());
  for (const auto& [i, weight] : weights) {
    const Point x = problem.data().point(i);
    for (std::size_t j = 0; j < sums.size(); ++j) sums[j].add(weight, j < x.size() ? std::abs(x[j]) : 1);
  }
  std::vector<BigFloat> terms(sums.size());
  std::ranges::transform(sums, terms.begin(), [](const BigFloat::Sum& sum) { return sum.value(); });
  return terms;
}

MarginCertificate with_weights(const MarginProblem& problem, const ExactWeights& weights) {
  MarginCertificate result;
  result.v = problem.exact_sum(weights);
  if (weights.empty()) return result;
  const BigFloat per_group = static_cast<double>(problem.groups()) / total_of(weights);
  for (const auto& [i, weight] : weights) {
    result.weights.push_back({i, static_cast<DoubleDouble>(weight)});
    result.shares.push_back(static_cast<double>(weight * per_group));
  }
  return result;
}

}  // namespace

MarginCertificate MarginCertificate::of_separator(const MarginProblem& problem, const ExactWeights& weights,
                                                  const BigFloat& uncertainty, Budget& budget) {
  MarginCertificate result = with_weights(problem, weights);
  const BigFloat unrounded = square_norm_of(result.v);
  const BigFloat spread = uncertainty * static_cast<double>(weights.size());
  for (std::size_t j = 0; j < result.v.size(); ++j) {
    if (abs(result.v[j]) <= spread * problem.sizes()[j]) result.v[j] = 0;
  }
  result.square_norm = square_norm_of(result.v);
  result.lowest = lowest_scores(problem, result.v, budget);
  result.reached = (result.lowest[0] + result.lowest[1]) * (1 / static_cast<double>(problem.groups()));
  if (!result.separates()) return result;

  // 1 − floor/ceiling = 1 − reached·Σweight / ‖v‖², where the longer v of the two errs on the safe side.
  result.gap = (unrounded - result.reached * total_of(weights)) / unrounded;
  result.tolerance = problem.tolerance(result.square_norm / (result.reached * result.reached));
  return result;
}

MarginCertificate MarginCertificate::of_overlap(const MarginProblem& problem, const ExactWeights& weights) {
  MarginCertificate result = with_weights(problem, weights);
  const std::vector<BigFloat> terms = terms_of(problem, weights);
  const auto cancels = [&](int bits) {
    const BigFloat allowed = BigFloat::power_of_two(-bits);
    const auto small = [&](const BigFloat& sum, const BigFloat& size) { return abs(sum) <= allowed * size; };
    return !weights.empty() && std::ranges::equal(result.v, terms, small);
  };
  result.overlap = cancels(overlap_bits);
  result.near_overlap = cancels(50);
  return result;
}

DoubleDouble MarginCertificate::total_weight() const {
  DoubleDouble total;
  for (const Weight& weight : weights) total += weight.value;
  return total;
}

Indices MarginCertificate::points() const {
  Indices result;
  for (const Weight& weight : weights) result.push_back(weight.point);
  return result;
}

}  // namespace novikoff
