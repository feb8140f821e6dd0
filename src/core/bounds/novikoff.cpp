#include "core/bounds/novikoff.hpp"

#include <algorithm>
#include <limits>

#include "core/margin/certificate/certificate.hpp"
#include "core/numeric/products.hpp"

namespace novikoff {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// ‖x̂‖²
BigFloat square_length(Point x, bool bias) {
  BigFloat::Sum sum;
  for (const double value : x) sum.add(value, value);
  return bias ? sum.value() + 1 : sum.value();
}

}  // namespace

Task<Radius> Radius::measure(const Dataset& data, bool bias) {
  // Only the points that doubles cannot tell from the farthest are measured exactly.
  const double share = 1 - 2 * static_cast<double>(data.features()) * epsilon<double>;
  double nearly = 0;
  std::vector<std::pair<std::size_t, double>> far;
  const Vector origin(data.features());
  Vector buffer(std::min(longest_block, data.size()));
  co_await in_blocks(data.size(), data.features() + 2, [&](std::size_t first, std::size_t last) {
    const std::span squares = std::span(buffer).first(last - first);
    square_distances(origin, data.rows(first, last), squares);
    if (std::ranges::none_of(squares, [nearly](double own) { return own >= nearly; })) return;
    nearly = std::max(nearly, std::ranges::max(squares) * share - 1e-300);
    for (std::size_t k = 0; k < squares.size(); ++k) {
      if (squares[k] >= nearly) far.emplace_back(first + k, squares[k]);
    }
  });

  BigFloat squared = -1;
  std::size_t farthest = 0;
  for (const auto& [i, rough] : far) {
    if (rough < nearly) continue;
    if (BigFloat own = square_length(data.point(i), bias); own > squared) {
      squared = std::move(own);
      farthest = i;
    }
    co_yield std::uint64_t{200} * (data.features() + 4);
  }
  co_return {static_cast<DoubleDouble>(squared), static_cast<double>(sqrt(squared)), farthest};
}

Task<MistakeBound> MistakeBound::from(const Dataset& data, const MarginCertificate& found) {
  const bool bias = found.v.size() > data.features();
  const Radius radius = co_await Radius::measure(data, bias);
  MistakeBound bound{radius, found.floor(), 0, {}, found.points(), found.optimal()};
  const BigFloat square_radius = square_length(data.point(bound.radius.farthest), bias);
  bound.limit = static_cast<double>(square_radius * found.square_norm / (found.reached * found.reached));

  const BigFloat shrink = 1 / sqrt(found.square_norm);
  Vector& u = bound.separator.w;
  for (const BigFloat& value : found.v) u.push_back(static_cast<double>(value * shrink));
  if (bias) bound.separator.b = u.back();
  u.resize(data.features());
  co_return bound;
}

double MistakeBound::limit_from(const Plane& start, double rate) const {
  Vector rest = start.augmented();
  if (norm(rest) == 0) return limit;
  // In units of ηγ, with ŵ₀ split into its parts along u and across it: k² − (limit − 2·along)k − across² = 0.
  const Vector u = separator.augmented();
  const double projection = dot(u, rest);
  add_scaled(rest, -projection, u);
  const double along = projection / rate / gamma;
  const double across = norm(rest) / rate / gamma;
  const double half = limit / 2 - along;
  const double rounding = 1e-14 * (limit + std::abs(along) + across);  // keeps the result above the true root
  const double root = half + std::hypot(half, across) + rounding;
  return std::isfinite(root) ? root : infinity;
}

}  // namespace novikoff
