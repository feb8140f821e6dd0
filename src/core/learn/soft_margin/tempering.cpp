#include "core/learn/soft_margin/tempering.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "core/data/copying.hpp"
#include "core/learn/svm/origin.hpp"

namespace novikoff {
namespace {

/// log₂ of the size above which a feature is shrunk, and of the most that it is left with.
constexpr int knee = 10;
constexpr int ceiling = 20;
/// The heaviest C, as a multiple of the lightest. It outweighs all the points that there can be.
constexpr double heaviest = 1e7;

/// With a bias, the median goes to the origin. Without one the origin must stay, so a reflection takes the median to
/// an axis. Either way at most one feature is left far from 0.
Task<> take_out_offsets(Dataset& points, bool bias) {
  const Vector median = median_of(points);
  const double length = bias ? 0 : norm(median);
  const auto axis = static_cast<std::size_t>(
      std::ranges::max_element(median, {}, [](double each) { return std::abs(each); }) - median.begin());
  const double image = -std::copysign(length, median[axis]);
  Vector normal = median;
  normal[axis] -= image;
  const double normal_length = norm(normal);
  for (double& each : normal) each /= normal_length;
  co_await for_each_index(points.size(), 3 * points.features() + 8, [&](std::size_t i) {
    const std::span<double> x = points.coordinates(i);
    add_scaled(x, -1, median);
    if (length == 0) return;
    add_scaled(x, -2 * dot(normal, x), normal);
    x[axis] += image;
  });
}

/// `std::ilogb`, without its call for any but a subnormal number.
int exponent_of(double x) {
  const auto biased = static_cast<int>(std::bit_cast<std::uint64_t>(x) >> 52U & 0x7ffU);
  return biased > 0 ? biased - 1023 : std::ilogb(x);
}

/// The mean of log₂ |x| over each feature's values but 0, which a stray point hardly moves.
Task<std::vector<std::optional<int>>> typical_sizes(const Dataset& points) {
  std::vector<int> sums(points.features());
  std::vector<int> counts(points.features());
  co_await for_each_index(points.size(), std::uint64_t{8} * points.features(), [&](std::size_t i) {
    const Point x = points.point(i);
    for (std::size_t j = 0; j < x.size(); ++j) {
      if (x[j] == 0) continue;
      sums[j] += exponent_of(x[j]);
      ++counts[j];
    }
  });
  std::vector<std::optional<int>> sizes(sums.size());
  for (std::size_t j = 0; j < sums.size(); ++j) {
    if (counts[j] > 0) sizes[j] = sums[j] / counts[j] + 1;
  }
  co_return sizes;
}

/// What becomes of a feature's log₂ size, where all are from `least` to `most`. Below `floor` no score can reach 1.
int tempered(int size, int least, int most, int floor) {
  const int shift = most < floor ? floor - most : std::min(0, knee - least);
  size += shift;
  most += shift;
  return size <= knee || most <= ceiling ? size : knee + (size - knee) * (ceiling - knee) / (most - knee);
}

}  // namespace

Task<TemperedProblem> TemperedProblem::of(const Dataset& data, const SmoOptions& options) {
  TemperedProblem problem{co_await copy_in_slices(data), options.penalties(data)};
  problem.unit = std::ranges::min(problem.penalties);
  for (double& penalty : problem.penalties) penalty = std::min(penalty / problem.unit, heaviest);
  co_await take_out_offsets(problem.points, options.bias);

  const std::vector<std::optional<int>> sizes = co_await typical_sizes(problem.points);
  const std::optional<int> widest = std::ranges::max(sizes);
  if (!widest) co_return problem;
  problem.finest = *widest;
  for (const std::optional<int> size : sizes) problem.finest = std::min(problem.finest, size.value_or(*widest));

  const double root = std::sqrt(problem.unit);
  const int lift = std::ilogb(root);
  const int floor = -std::ilogb(static_cast<double>(data.size() * data.features())) / 2 - 3;
  Vector factors(sizes.size());
  problem.typical = 0;
  for (std::size_t j = 0; j < sizes.size(); ++j) {
    if (!sizes[j]) continue;
    const int size = tempered(*sizes[j] + lift, problem.finest + lift, *widest + lift, floor);
    factors[j] = std::ldexp(root, size - *sizes[j] - lift);
    problem.typical += std::ldexp(1, 2 * size);
  }
  co_await for_each_index(data.size(), factors.size() + 4, [&](std::size_t i) {
    const std::span<double> x = problem.points.coordinates(i);
    for (std::size_t j = 0; j < x.size(); ++j) x[j] *= factors[j];
  });
  co_return problem;
}

}  // namespace novikoff
