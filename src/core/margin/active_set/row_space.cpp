#include "core/margin/active_set/row_space.hpp"

#include "core/numeric/lanes.hpp"
#include "core/numeric/products.hpp"

namespace novikoff {
namespace {

/// Features are taken so many at a time, which keeps the rows in the cache.
constexpr std::size_t band = 256;
constexpr std::size_t tile_rows = 4;
constexpr std::size_t tile_columns = 2;

/// Adds the products of some rows of a band with some others. Each value that is loaded serves several sums.
/// Eigen's product adds 8 kB gzipped, and makes the whole solve 1.3 times as long.
void add_tile(const double* rows, const double* others, double* gram, std::size_t stride) {
  std::array<std::array<Lanes, tile_columns>, tile_rows> sums{};
  for (std::size_t j = 0; j < band; j += 2) {
    for (std::size_t r = 0; r < tile_rows; ++r) {
      for (std::size_t c = 0; c < tile_columns; ++c) {
        sums[r][c] += load(rows + r * band + j) * load(others + c * band + j);
      }
    }
  }
  for (std::size_t r = 0; r < tile_rows; ++r) {
    for (std::size_t c = 0; c < tile_columns; ++c) gram[r * stride + c] += sums[r][c][0] + sums[r][c][1];
  }
}

/// The lower half of the Gram matrix of x₀, x₁ − x₀, x₂ − x₀, …: differences keep the digits that data far from the
/// origin would lose. `size` is the number of points, rounded up to whole tiles.
Task<Vector> gram_of_differences(const Dataset& data, std::size_t size) {
  Vector gram(size * size);
  Vector rows(size * band);
  for (std::size_t first = 0; first < data.features(); first += band) {
    const std::size_t width = std::min(band, data.features() - first);
    co_await for_each_index(data.size(), std::uint64_t{2} * band, [&](std::size_t i) {
      const std::span<double> row = std::span(rows).subspan(i * band, band);
      std::ranges::copy(data.point(i).subspan(first, width), row.begin());
      std::ranges::fill(row.subspan(width), 0);
      if (i > 0) add_scaled(row, -1, Point(rows).first(band));
    });
    co_await for_each_index(size / tile_rows, rows.size(), [&](std::size_t tile) {
      const std::size_t i = tile * tile_rows;
      for (std::size_t k = 0; k < i + tile_rows; k += tile_columns) {
        add_tile(&rows[i * band], &rows[k * band], &gram[i * size + k], size);
      }
    });
  }
  co_return gram;
}

/// Row i of L by Cholesky's method, in place. A point that the earlier ones span gets no coordinate of its own.
/// Eigen's LLT refuses such a matrix, and its LDLT cannot pause: 800 points would hold a frame for 200 ms.
void factorise_row(Vector& matrix, std::size_t size, std::size_t i) {
  const auto before = [&](std::size_t row, std::size_t count) { return Point(matrix).subspan(row * size, count); };
  const std::span<double> row = std::span(matrix).subspan(i * size, size);
  for (std::size_t k = 0; k < i; ++k) {
    const double pivot = matrix[k * size + k];
    row[k] = pivot > 0 ? (row[k] - grouped_dot(before(i, k), before(k, k))) / pivot : 0;
  }
  const double rest = row[i] - grouped_dot(before(i, i), before(i, i));
  row[i] = rest > 1e-12 * row[i] ? std::sqrt(rest) : 0;
  std::ranges::fill(row.subspan(i + 1), 0);
}

}  // namespace

Task<MarginProblem> in_row_space(const MarginProblem& problem) {
  const Dataset& data = problem.data();
  const std::size_t size = (data.size() + tile_rows - 1) / tile_rows * tile_rows;
  Vector matrix = co_await gram_of_differences(data, size);
  // With a free bias the origin may move to x₀. For γ, x̂₀ has a further coordinate of 1, and the differences do not.
  const bool free_bias = problem.groups() == 2;
  if (free_bias) matrix[0] = 0;
  if (problem.dimension() > data.features()) matrix[0] += 1;

  Dataset points(data.size());
  co_await for_each_index(data.size(), size * size / 2, [&](std::size_t i) {
    factorise_row(matrix, size, i);
    points.add(Point(matrix).subspan(i * size, data.size()), data.label(i));
    if (i > 0) points.coordinates(i)[0] += matrix[0];
  });
  const MarginKind kind = free_bias ? MarginKind::free_bias : MarginKind::through_origin;
  co_return co_await MarginProblem::of(share(std::move(points)), kind);
}

}  // namespace novikoff
