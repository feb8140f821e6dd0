#include "core/learn/svm/shrinking/free_step.hpp"

#include <algorithm>
#include <numeric>

#include "core/numeric/products.hpp"

namespace novikoff {
namespace {

/// K is often singular, or nearly. This share of its diagonal is added, which only shortens the step.
constexpr double damping = 1e-10;

/// K = RᵀR. Row i of R has its entries from the diagonal on.
class Cholesky {
 public:
  bool factorise(Vector gram, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) gram[i * size + i] *= 1 + damping;
    for (std::size_t i = 0; i < size; ++i) {
      Vector row(std::from_range, Point(gram).subspan(i * size + i, size - i));
      for (std::size_t k = 0; k < i; ++k) add_scaled(row, -rows_[k][i - k], Point(rows_[k]).subspan(i - k));
      if (!(row[0] > 0)) return false;
      const double scale = 1 / std::sqrt(row[0]);
      for (double& each : row) each *= scale;
      rows_.push_back(std::move(row));
    }
    return true;
  }

  /// x ← R⁻ᵀx
  void forward(std::span<double> x) const {
    for (std::size_t i = 0; i < x.size(); ++i) {
      x[i] /= rows_[i][0];
      add_scaled(x.subspan(i + 1), -x[i], Point(rows_[i]).subspan(1));
    }
  }
  /// x ← R⁻¹x
  void backward(std::span<double> x) const {
    for (std::size_t i = x.size(); i-- > 0;) {
      x[i] = (x[i] - grouped_dot(Point(rows_[i]).subspan(1), x.subspan(i + 1))) / rows_[i][0];
    }
  }

  /// Takes a point out. Givens rotations fold the rest of its row into those below.
  void remove(std::size_t place) {
    Vector rest = std::move(rows_[place]);
    rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(place));
    for (std::size_t i = 0; i < place; ++i) rows_[i].erase(rows_[i].begin() + static_cast<std::ptrdiff_t>(place - i));
    for (std::size_t i = place; i < rows_.size(); ++i) {
      const std::span<double> row = rows_[i];
      const std::span<double> other = std::span(rest).last(row.size());
      const double length = std::sqrt(square(row[0]) + square(other[0]));
      const double cosine = row[0] / length;
      const double sine = other[0] / length;
      for (std::size_t k = 0; k < row.size(); ++k) {
        const double own = row[k];
        row[k] = cosine * own + sine * other[k];
        other[k] = cosine * other[k] - sine * own;
      }
    }
  }

 private:
  std::vector<Vector> rows_;
};

/// K⁻¹(g − b), with the b that makes it sum to 0.
Vector newton_direction(const Cholesky& factor, Vector g) {
  Vector ones(g.size(), 1);
  factor.forward(g);
  factor.forward(ones);
  add_scaled(g, -grouped_dot(ones, g) / grouped_dot(ones, ones), ones);
  factor.backward(g);
  const double mean = std::accumulate(g.begin(), g.end(), 0.0) / static_cast<double>(g.size());
  for (double& each : g) each -= mean;
  return g;
}

}  // namespace

Vector newton_changes(FreePoints free) {
  Vector& g = free.implied_bias;
  Cholesky factor;
  if (!factor.factorise(std::move(free.gram), g.size())) return {};
  Vector changes(g.size());
  std::vector<std::size_t> moving;
  const double first = g[0];
  for (std::size_t s = 0; s < g.size(); ++s) {
    moving.push_back(s);
    g[s] -= first;
  }

  while (moving.size() > 1) {
    const Vector direction = newton_direction(factor, g);
    if (!std::isfinite(grouped_dot(direction, direction))) break;
    const auto bound_of = [&](std::size_t m) { return direction[m] > 0 ? free.high[moving[m]] : free.low[moving[m]]; };
    double length = 1;
    std::size_t blocked = moving.size();
    for (std::size_t m = 0; m < moving.size(); ++m) {
      const double room = bound_of(m) - changes[moving[m]];
      if (std::abs(room) >= length * std::abs(direction[m])) continue;
      length = std::abs(room / direction[m]);
      blocked = m;
    }
    for (std::size_t m = 0; m < moving.size(); ++m) {
      changes[moving[m]] = m == blocked ? bound_of(m) : changes[moving[m]] + length * direction[m];
      g[m] *= 1 - length;  // but for a constant, which changes no direction
    }
    if (blocked == moving.size()) break;
    factor.remove(blocked);
    moving.erase(moving.begin() + static_cast<std::ptrdiff_t>(blocked));
    g.erase(g.begin() + static_cast<std::ptrdiff_t>(blocked));
  }
  return changes;
}

}  // namespace novikoff
