#include "core/margin/certificate/certificate.hpp"

#include <algorithm>
#include <limits>
#include <optional>

#include "core/margin/certificate/combination.hpp"

namespace novikoff {
namespace {

/// The work of a few operations on BigFloats.
constexpr std::uint64_t coordinate_cost = 1000;

/// Doubles rule out most points; only those within rounding error of the lowest are scored exactly, unless `known`.
Task<std::array<BigFloat, 2>> lowest_scores(const MarginProblem& problem, const std::vector<BigFloat>& v,
                                            const Indices& likely, const ExactWeights& known) {
  const Vector rounded(v.begin(), v.end());
  const double error = problem.score_error(rounded);
  std::array<double, 2> levels{};
  levels.fill(std::numeric_limits<double>::infinity());
  const auto lower = [&](std::size_t i, double score) {
    levels[problem.group_of(i)] = std::min(levels[problem.group_of(i)], score + 2 * error);
  };
  co_await for_each_index(likely.size(), std::uint64_t{4} * v.size(), [&](std::size_t s) {
    double score = 0;
    problem.score({&likely[s], 1}, rounded, &score);
    lower(likely[s], score);
  });
  std::vector<std::pair<std::size_t, double>> doubtful;
  co_await problem.scan(rounded, levels, [&](std::size_t i, double score) {
    lower(i, score);
    doubtful.emplace_back(i, score);
  });

  std::array<std::optional<BigFloat>, 2> lowest;
  for (const auto& [i, rough] : doubtful) {
    const std::size_t group = problem.group_of(i);
    if (rough > levels[group]) continue;
    BigFloat score = known.contains(i) ? known.at(i) : problem.exact_score(i, v);
    if (!lowest[group] || score < *lowest[group]) lowest[group] = std::move(score);
    co_yield coordinate_cost + (known.contains(i) ? 0 : MarginProblem::exact_cost * v.size());
  }
  co_return {*lowest[0], lowest[1].value_or(0)};
}

Task<BigFloat> square_norm_of(const std::vector<BigFloat>& v) {
  BigFloat::Sum sum;
  co_await for_each_index(v.size(), coordinate_cost, [&](std::size_t j) { sum.add(v[j], v[j]); });
  co_return sum.value();
}

BigFloat total_of(const ExactWeights& weights) {
  BigFloat total;
  for (const auto& entry : weights) total += entry.second;
  return total;
}

Task<MarginCertificate> with_weights(const MarginProblem& problem, const Combination& combination) {
  MarginCertificate result;
  result.v = co_await combination.sum();
  if (combination.weights().empty()) co_return result;
  const BigFloat per_group = static_cast<double>(problem.groups()) / total_of(combination.weights());
  for (const auto& [i, weight] : combination.weights()) {
    result.weights.push_back({i, static_cast<DoubleDouble>(weight)});
    result.shares.push_back(static_cast<double>(weight * per_group));
  }
  co_return result;
}

}  // namespace

Task<MarginCertificate> MarginCertificate::of_separator(const MarginProblem& problem, const Combination& combination,
                                                        BigFloat uncertainty) {
  MarginCertificate result = co_await with_weights(problem, combination);
  const BigFloat unrounded = co_await square_norm_of(result.v);
  const BigFloat spread = uncertainty * static_cast<double>(result.weights.size());
  bool rounded = false;
  co_await for_each_index(spread > 0 ? result.v.size() : 0, coordinate_cost, [&](std::size_t j) {
    BigFloat& value = result.v[j];
    if (value == 0 || value.magnitude() > spread.magnitude() + std::ilogb(problem.sizes()[j]) + 1) return;
    if (abs(value) > spread * problem.sizes()[j]) return;
    value = 0;
    rounded = true;
  });
  result.square_norm = unrounded;
  if (rounded) result.square_norm = co_await square_norm_of(result.v);
  const ExactWeights none;
  const Indices points = result.points();
  result.lowest = co_await lowest_scores(problem, result.v, points, rounded ? none : combination.scores());
  result.reached = (result.lowest[0] + result.lowest[1]) * (1 / static_cast<double>(problem.groups()));
  if (!result.separates()) co_return result;

  // 1 − floor/ceiling = 1 − reached·Σweight / ‖v‖², where the longer v of the two errs on the safe side.
  result.gap = (unrounded - result.reached * total_of(combination.weights())) / unrounded;
  result.tolerance = problem.tolerance(result.square_norm / (result.reached * result.reached));
  co_return result;
}

Task<MarginCertificate> MarginCertificate::of_overlap(const MarginProblem& problem, const Combination& combination) {
  MarginCertificate result = co_await with_weights(problem, combination);
  const ExactWeights& weights = combination.weights();
  result.overlap = result.near_overlap = !weights.empty();
  const Dataset& data = problem.data();
  co_await for_each_index(result.v.size(), MarginProblem::exact_cost * (weights.size() + 32), [&](std::size_t j) {
    if (!result.near_overlap || result.v[j] == 0) return;
    BigFloat::Sum sum;
    for (const auto& [i, weight] : weights) sum.add(weight, j < data.features() ? std::abs(data.point(i)[j]) : 1);
    const BigFloat terms = sum.value();
    const auto cancels = [&](int bits) { return abs(result.v[j]) <= BigFloat::power_of_two(-bits) * terms; };
    result.overlap = result.overlap && cancels(overlap_bits);
    result.near_overlap = cancels(50);
  });
  co_return result;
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
