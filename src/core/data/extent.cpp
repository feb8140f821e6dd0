#include "core/data/extent.hpp"

#include <limits>

namespace novikoff {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

void widen(Extent& extent, Point values) {
  double* __restrict largest = extent.largest.data();
  double* __restrict least = extent.least.data();
  for (std::size_t j = 0; j < values.size(); ++j) {
    const double size = std::abs(values[j]);
    const double unless_zero = size == 0 ? infinity : size;
    largest[j] = largest[j] < size ? size : largest[j];
    least[j] = unless_zero < least[j] ? unless_zero : least[j];
  }
}

}  // namespace

Task<Extent> Extent::of(const Dataset& data) {
  // Short points are read several to a row, which keeps the SIMD loop long.
  const std::size_t n = data.features();
  const std::size_t together = 1 + 127 / n;
  Extent extent{Vector(together * n), Vector(together * n, infinity)};
  co_await for_each_index((data.size() + together - 1) / together, extent.largest.size(), [&](std::size_t row) {
    widen(extent, data.rows(row * together, std::min(data.size(), (row + 1) * together)));
  });
  for (std::size_t j = together * n - 1; j >= n; --j) {
    extent.largest[j - n] = std::max(extent.largest[j - n], extent.largest[j]);
    extent.least[j - n] = std::min(extent.least[j - n], extent.least[j]);
  }
  extent.largest.resize(n);
  extent.least.resize(n);
  co_return extent;
}

}  // namespace novikoff
