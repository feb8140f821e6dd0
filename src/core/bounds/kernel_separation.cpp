#include "core/bounds/kernel_separation.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <unordered_map>

#include "core/bounds/kernel_features.hpp"
#include "core/margin/search.hpp"

namespace novikoff {
namespace {

/// Equal for equal points: adding 0 turns −0 into 0.
std::size_t hash_of(Point x) {
  std::uint64_t hash = 0;
  for (const double value : x) {
    hash ^= std::bit_cast<std::uint64_t>(value + 0.0);
    hash = (hash ^ (hash >> 32U)) * 0x9e3779b97f4a7c15U;
  }
  return static_cast<std::size_t>((hash ^ (hash >> 32U)) * 0x9e3779b97f4a7c15U >> 32U);
}

/// yᵢ Σ αⱼyⱼK̂(xⱼ, xᵢ)
Task<std::vector<DoubleDouble>> scores_of(const Dataset& data, const KernelFeatures& features,
                                          const MarginCertificate& found) {
  std::vector<DoubleDouble> scores(data.size());
  const std::uint64_t cost = std::uint64_t{12} * (found.weights.size() + 1) * (data.features() + 3);
  co_await for_each_index(data.size(), cost, [&](std::size_t i) {
    for (const auto& [j, alpha] : found.weights) {
      const DoubleDouble term = alpha * features.product(i, j);
      scores[i] += data.label(i) == data.label(j) ? term : -term;
    }
  });
  co_return scores;
}

/// With a bound come the points' margins.
std::optional<MistakeBound> verified_bound(const KernelFeatures& features, const MarginCertificate& found,
                                           const std::vector<DoubleDouble>& scores, Vector& margins) {
  const auto& diagonal = features.diagonal();
  const auto farthest = std::ranges::max_element(diagonal);
  const auto length = [&](std::size_t i) { return std::sqrt(diagonal[i].hi); };

  DoubleDouble square_norm;
  double reach = 0;  // Σ αⱼ‖φ̂(xⱼ)‖
  for (const auto& [j, alpha] : found.weights) {
    square_norm += alpha * scores[j];
    reach += std::abs(alpha.hi) * length(j);
  }
  const double summing = 4 * static_cast<double>(found.weights.size()) * epsilon<DoubleDouble>;
  const double error = (features.product_error() + summing) * reach;
  DoubleDouble reached = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < scores.size(); ++i) reached = std::min(reached, scores[i] - error * length(i));
  if (!(reached > 0 && square_norm > 0)) return std::nullopt;

  const DoubleDouble norm_at_most = sqrt(square_norm + error * reach);
  const DoubleDouble gamma = reached / norm_at_most;
  const DoubleDouble square_radius = *farthest;
  const double limit = (square_radius / (gamma * gamma)).hi;
  if (!std::isfinite(limit)) return std::nullopt;

  const DoubleDouble norm = sqrt(square_norm);
  for (const DoubleDouble score : scores) margins.push_back((score / norm).hi);
  const double ceiling = (norm_at_most / found.total_weight()).hi;
  const Radius radius{square_radius, sqrt(square_radius).hi, static_cast<std::size_t>(farthest - diagonal.begin())};
  return MistakeBound{radius, gamma.hi, limit, {}, found.points(), ceiling - gamma.hi <= 1e-6 * ceiling};
}

Witness witness_of(const Dataset& data, const KernelFeatures& features, const MarginCertificate& found) {
  Witness result{Vector(data.size()), !features.bias(), !(found.overlap && features.whole())};
  const auto group = [&](std::size_t i) { return features.bias() && data.label(i) < 0 ? 1U : 0U; };
  std::array<DoubleDouble, 2> totals{};
  for (const auto& [i, weight] : found.weights) totals[group(i)] += weight;
  for (const auto& [i, weight] : found.weights) {
    if (weight > 0) result.weights[i] = (weight / totals[group(i)]).hi;
  }
  return result;
}

}  // namespace

Task<std::optional<Witness>> conflict_in(const Dataset& data) {
  const auto same_place = [](Point a, Point b) { return std::ranges::equal(a, b); };
  std::unordered_map<Point, std::size_t, decltype(&hash_of), decltype(same_place)> first_at(data.size(), hash_of);
  for (std::size_t i = 0; i < data.size(); ++i) {
    const std::size_t first = first_at.try_emplace(data.point(i), i).first->second;
    if (data.label(first) != data.label(i)) {
      Witness witness{Vector(data.size())};
      witness.weights[first] = witness.weights[i] = 1;
      co_return witness;
    }
    co_yield 4 * data.features() + 60;
  }
  co_return std::nullopt;
}

Task<KernelSeparationSolver::Found> KernelSeparationSolver::solve(SharedData data, Kernel kernel, bool bias) {
  if (!kernel.fits(*data)) co_return {};
  co_yield data->bytes() / 2;
  Separation result{.witness = co_await conflict_in(*data)};
  if (result.witness) co_return {std::move(result)};

  // Where no separator passes through the origin, a second search, with a bias, tells if that is the only fault.
  for (bool with_bias = bias;; with_bias = true) {
    KernelFeatures features(data, kernel, with_bias);
    std::optional<Dataset> points = co_await features.factorise();
    if (!points) break;
    const MarginCertificate found = co_await search_margin(share(*std::move(points)), MarginKind::through_origin);
    Vector margins;
    std::optional<MistakeBound> bound =
        verified_bound(features, found, co_await scores_of(*data, features, found), margins);
    if (bound && with_bias == bias) co_return {{.bound = std::move(bound)}, std::move(margins)};
    if (!bound) result.witness = witness_of(*data, features, found);
    if (with_bias) break;
  }
  co_return {std::move(result)};
}

}  // namespace novikoff
