#include "core/margin_certificate.hpp"

#include <algorithm>
#include <limits>

namespace novikoff {
namespace {

/// Doubles rule out most points; only those within rounding error of the lowest are scored in full.
std::array<DoubleDouble, 2> lowest_scores(const MarginProblem& problem, const std::vector<DoubleDouble>& v) {
  const Vector rounded(v.begin(), v.end());
  const double error = problem.score_error(rounded);
  constexpr double infinity = std::numeric_limits<double>::infinity();
  std::array<DoubleDouble, 2> lowest{infinity, infinity};
  for (std::size_t i = 0; i < problem.data().size(); ++i) {
    DoubleDouble& least = lowest[problem.group_of(i)];
    if (problem.score(i, rounded.data()) - error <= least.hi) least = std::min(least, problem.score(i, v.data()));
  }
  return lowest;
}

}  // namespace

MarginCertificate MarginCertificate::check(const MarginProblem& problem, std::vector<DoubleDouble> v,
                                           std::vector<Weight> weights) {
  MarginCertificate result;
  result.v = std::move(v);
  result.weights = std::move(weights);

  for (const DoubleDouble value : result.v) result.square_norm += value * value;
  if (result.square_norm > 0 && std::isfinite(result.square_norm.hi)) {
    result.lowest = lowest_scores(problem, result.v);
    result.reached = problem.groups() == 2 ? (result.lowest[0] + result.lowest[1]) / 2 : result.lowest[0];
  }

  const DoubleDouble total = result.total_weight();
  std::vector<DoubleDouble> sum(problem.dimension());
  for (const auto& [point, value] : result.weights) problem.accumulate(sum.data(), value / total, point);
  const Vector mean(sum.begin(), sum.end());
  result.ceiling = norm(mean);
  for (std::size_t j = 0; j < mean.size(); ++j) {
    if (mean[j] != 0) result.residual = std::max(result.residual, std::abs(mean[j]) / problem.sizes()[j]);
  }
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
