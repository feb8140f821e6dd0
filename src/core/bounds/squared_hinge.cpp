#include "core/bounds/squared_hinge.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <array>
#include <limits>

#include "core/numeric/lanes.hpp"
#include "core/numeric/random.hpp"

namespace novikoff {
namespace {

using Triple = std::array<double, 3>;

double total(Lanes sums) { return sums[0] + sums[1]; }

/// Sums over the points in the plane that v leaves inside the band, y v·x̂ < 1.
struct Band {
  Eigen::Matrix3d products = Eigen::Matrix3d::Zero();  ///< Σ x̂x̂ᵀ, on and above the diagonal
  Eigen::Vector3d pull = Eigen::Vector3d::Zero();      ///< Σ yx̂
  double loss = 0;                                     ///< Σ (1 − y v·x̂)²

  /// Takes the points two at a time. One outside the band, or past the end, has its terms multiplied by 0.
  void add(Point rows, const std::int8_t* y, double one, Triple v) {
    std::array<std::array<Lanes, 3>, 3> new_products{};
    std::array<Lanes, 3> new_pull{};
    Lanes new_loss{};
    for (std::size_t i = 0, count = rows.size() / 2; i < count; i += 2) {
      const std::size_t next = std::min(i + 1, count - 1);
      const Lanes labels{static_cast<double>(y[i]), static_cast<double>(y[next])};
      const std::array x{Lanes{rows[2 * i], rows[2 * next]}, Lanes{rows[2 * i + 1], rows[2 * next + 1]}, both(one)};
      const Lanes depth = 1 - labels * (v[0] * x[0] + v[1] * x[1] + v[2]);
      if (!any(depth > 0)) continue;
      const Lanes inside = depth > 0 ? Lanes{1, static_cast<double>(next - i)} : Lanes{};
      new_loss += inside * depth * depth;
      for (std::size_t j = 0; j < 3; ++j) {
        new_pull[j] += inside * x[j] * labels;
        for (std::size_t k = j; k < 3; ++k) new_products[j][k] += inside * x[j] * x[k];
      }
    }
    loss += total(new_loss);
    for (unsigned j = 0; j < 3; ++j) {
      const auto row = static_cast<Eigen::Index>(j);
      pull(row) += total(new_pull[j]);
      for (unsigned k = j; k < 3; ++k) products(row, static_cast<Eigen::Index>(k)) += total(new_products[j][k]);
    }
  }
};

/// Solves (ridge·I + Σ x̂x̂ᵀ)v = Σ yx̂.
Triple regression(const Band& band, double ridge) {
  const Eigen::Matrix3d matrix = band.products + ridge * Eigen::Matrix3d::Identity();
  const Eigen::Vector3d v = matrix.selfadjointView<Eigen::Upper>().ldlt().solve(band.pull);
  return {v[0], v[1], v[2]};
}

/// Newton's method, for the plane, where it must keep up with a drag. Each step is a ridge regression on the points
/// inside the band, and is halved while it does not lower the objective.
Task<Plane> by_newton(const Dataset& data, double one, double ridge) {
  Triple v{};
  // Among many points, the answer for a sample leaves only a few steps to take.
  if (constexpr std::size_t stride = 17; data.size() > 100 * stride) {
    Dataset sample;
    co_await for_each_index(data.size() / stride, 40,
                            [&](std::size_t k) { sample.add(data.point(k * stride), data.label(k * stride)); });
    const Plane start = co_await by_newton(sample, one, ridge / stride);
    v = {start.w[0], start.w[1], start.b};
  }
  Triple best{};
  double least = std::numeric_limits<double>::infinity();
  for (int pass = 0; pass < 40; ++pass) {
    Band band;
    co_await in_blocks(data.size(), 8, [&](std::size_t first, std::size_t last) {
      band.add(data.rows(first, last), &data.labels()[first], one, v);
    });
    const double objective = ridge * dot(v, v) + band.loss;
    const bool settled = std::abs(objective - least) <= 1e-6 * objective;
    if (objective < least) {
      least = objective;
      best = std::exchange(v, regression(band, ridge));
    } else {
      for (std::size_t j = 0; j < 3; ++j) v[j] = (v[j] + best[j]) / 2;
    }
    if (settled) break;
  }
  co_return {{best[0], best[1]}, best[2]};
}

/// Sweeps of coordinate descent on the dual, where v = Σ αyx̂/ridge. Each step takes the best αᵢ ≥ 0 for the others.
Task<Plane> by_descent(const Dataset& data, double one, double ridge) {
  Plane v{Vector(data.features())};
  Vector alpha(data.size());
  Indices order = data.complement({});
  Random random(1, Random::Stream::order);
  const std::size_t sweeps = std::clamp<std::size_t>(20'000'000 / (data.size() * (data.features() + 8)), 4, 100);
  for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
    co_await for_each_index(order.size(), 3 * data.features() + 40, [&](std::size_t k) {
      // Drawing one point at a time spreads the shuffle over the slices.
      std::swap(order[k], order[k + random.below(order.size() - k)]);
      const std::size_t i = order[k];
      const Point x = data.point(i);
      const int y = data.label(i);
      const double slope = y * v.score(x) - 1 + alpha[i];
      const double change = std::max(-alpha[i], -slope / ((dot(x, x) + one) / ridge + 1));
      alpha[i] += change;
      add_scaled(v.w, y * change / ridge, x);
      v.b += y * change / ridge * one;
    });
  }
  co_return v;
}

}  // namespace

Task<Plane> least_squared_hinge(const Dataset& data, bool bias, double ridge) {
  return (data.features() == 2 ? by_newton : by_descent)(data, bias ? 1 : 0, ridge);
}

}  // namespace novikoff
