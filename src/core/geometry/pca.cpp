#include "core/geometry/pca.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>

#include "core/numeric/products.hpp"
#include "core/numeric/random.hpp"

namespace novikoff {
namespace {

/// Lanczos' method is exact up to this many features, and beyond that finds the widest of a subspace of this size.
constexpr std::size_t most_lanczos_steps = 20;

void divide(std::span<double> v, double divisor) {
  for (double& value : v) value /= divisor;
}

/// sum ← sum + factor·(x·v)·x, which is nearly all of the work. Long products are summed in groups, for speed.
void add_along(Vector& sum, double factor, Point x, Point v) {
  const double weight = factor * (x.size() > 256 ? grouped_dot(x, v) : dot(x, v));
  std::size_t j = 0;
  for (; j + 2 <= x.size(); j += 2) store(&sum[j], load(&sum[j]) + weight * load(&x[j]));
  if (j < x.size()) sum[j] += weight * x[j];
}

double length_of(Point v) { return std::sqrt(dot(v, v)); }

/// Makes v a unit vector at right angles to the basis. False if nothing but rounding error is left of it.
bool orthonormalise(Vector& v, std::span<const Vector> basis) {
  const double before = length_of(v);
  for (int pass = 0; pass < 2; ++pass) {
    for (const Vector& q : basis) add_along(v, -1, q, v);
  }
  const double after = length_of(v);
  if (after <= 1e-14 * before || after < 1e-150) return false;
  divide(v, after);
  return true;
}

Vector values_of(const Dataset& data) { return {std::from_range, data.rows(0, data.size())}; }

}  // namespace

std::optional<Coordinate> distance_from(const Plane& plane) {
  const double length = norm(plane.w);
  if (!std::isnormal(length) || !(std::abs(plane.b / length) <= limits::magnitude)) return std::nullopt;
  Coordinate distance{plane.w, plane.b / length};
  divide(distance.direction, length);
  return distance;
}

/// One point from each of so many equal stretches, so that a sorted or periodic file is still covered.
Dataset Pca::sample_from(const Dataset& data) {
  const std::size_t points = std::min(data.size(), std::max(least_points, most_values / data.features()));
  Random random(1, Random::Stream::split);
  const auto start = [&](std::size_t k) { return static_cast<std::size_t>(std::uint64_t{k} * data.size() / points); };
  Indices taken(points);
  for (std::size_t k = 0; k < points; ++k) taken[k] = start(k) + random.below(start(k + 1) - start(k));
  return data.subset(taken);
}

Pca::Pca(const Dataset& data) : mean_(data.features()), deviations_(values_of(sample_from(data))) {
  const auto row = [&](std::size_t i) { return std::span(deviations_).subspan(i * mean_.size(), mean_.size()); };
  for (std::size_t i = 0; i < points(); ++i) add_scaled(mean_, 1 / static_cast<double>(points()), row(i));
  for (std::size_t i = 0; i < points(); ++i) add_scaled(row(i), -1, mean_);
  if (const double length = norm(deviations_); length > 0) divide(deviations_, length);

  std::vector<Vector> found;
  for (int which = 0; which < 2; ++which) {
    found.push_back(widest(found));
    const double largest = std::ranges::max(found.back(), {}, [](double value) { return std::abs(value); });
    principal_.push_back(from_mean(found.back(), largest));
  }
}

/// XᵀXv, with the deviations as the rows of X.
Vector Pca::scattered(Point v) const {
  Vector sum(v.size());
  for (std::size_t at = 0; at < deviations_.size(); at += v.size()) {
    const Point x = Point(deviations_).subspan(at, v.size());
    add_along(sum, 1, x, v);
  }
  return sum;
}

/// Lanczos (1950): the best direction within span(q, XᵀXq, (XᵀX)²q, …), kept clear of those taken.
Vector Pca::widest(std::vector<Vector> taken) const {
  const std::size_t first = taken.size();
  Random random(1, Random::Stream::start);
  Vector next(mean_.size());
  do {
    std::ranges::generate(next, [&] { return random.uniform(-1, 1); });
  } while (!orthonormalise(next, taken));

  std::vector<Vector> images;
  do {
    taken.push_back(next);
    next = images.emplace_back(scattered(next));
  } while (images.size() < most_lanczos_steps && taken.size() < next.size() && orthonormalise(next, taken));

  const auto basis = std::span(taken).subspan(first);
  // In that basis XᵀX is tridiagonal.
  const auto size = static_cast<Eigen::Index>(basis.size());
  Eigen::VectorXd diagonal(size);
  Eigen::VectorXd beside(size - 1);
  for (Eigen::Index k = 0; k < size; ++k) {
    const auto i = static_cast<std::size_t>(k);
    diagonal[k] = dot(basis[i], images[i]);
    if (k > 0) beside[k - 1] = dot(basis[i], images[i - 1]);
  }
  Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver;
  const auto weights = solver.computeFromTridiagonal(diagonal, beside).eigenvectors().col(size - 1);
  Vector direction(mean_.size());
  for (Eigen::Index k = 0; k < size; ++k) add_scaled(direction, weights[k], basis[static_cast<std::size_t>(k)]);
  return orthonormalise(direction, {}) ? direction : basis.front();
}

Coordinate Pca::from_mean(Vector direction, double facing) const {
  divide(direction, sign(facing));
  const double offset = -dot(direction, mean_);
  return {std::move(direction), offset};
}

Coordinate Pca::remaining(Point taken) const {
  const Vector direction = widest({Vector(std::from_range, taken)});
  // It faces as the principal components do, so that a small turn of `taken` seldom turns it over.
  return from_mean(direction, dot(direction, principal_[0].direction) + dot(direction, principal_[1].direction));
}

double Pca::share(Point direction) const { return std::clamp(dot(direction, scattered(direction)), 0.0, 1.0); }

}  // namespace novikoff
