#include "core/numeric/row_products.hpp"

#include "core/numeric/products.hpp"

namespace novikoff {
namespace {

/// Entries are taken so many at a time, which keeps the rows in the cache.
constexpr std::size_t band = 256;

/// So many rows from the one at `first`, each from its entry `from`. The last row stands in for any beyond it.
template <std::size_t Count>
std::array<const double*, Count> tile_of(RowList rows, std::size_t first, std::size_t from) {
  std::array<const double*, Count> tile{};
  for (std::size_t m = 0; m < Count; ++m) tile[m] = rows[std::min(first + m, rows.size() - 1)] + from;
  return tile;
}

/// Two rows against four. The eight sums stay in registers, and each value that is loaded serves several of them.
std::array<Four<double>, 2> tile_products(const std::array<const double*, 2>& a, const Four<const double*>& b,
                                          std::size_t count) {
  std::array<Four<Lanes>, 2> sums{};
  for (std::size_t j = 0; j + 2 <= count; j += 2) {
    for (std::size_t c = 0; c < 4; ++c) {
      for (std::size_t r = 0; r < 2; ++r) sums[r][c] += load(a[r] + j) * load(b[c] + j);
    }
  }
  std::array<Four<double>, 2> totals{};
  for (std::size_t r = 0; r < 2; ++r) {
    for (std::size_t c = 0; c < 4; ++c) {
      totals[r][c] = sums[r][c][0] + sums[r][c][1] + (count % 2 == 1 ? a[r][count - 1] * b[c][count - 1] : 0);
    }
  }
  return totals;
}

}  // namespace

void row_products(RowList a, RowList b, std::size_t length, std::span<double> out) {
  std::ranges::fill(out, 0);
  for (std::size_t from = 0; from < length; from += band) {
    for (std::size_t r = 0; r < a.size(); r += 2) {
      for (std::size_t c = 0; c < b.size(); c += 4) {
        const auto tile = tile_products(tile_of<2>(a, r, from), tile_of<4>(b, c, from), std::min(band, length - from));
        for (std::size_t m = 0; m < 8; ++m) {
          if (r + m / 4 < a.size() && c + m % 4 < b.size())
            out[(r + m / 4) * b.size() + c + m % 4] += tile[m / 4][m % 4];
        }
      }
    }
  }
}

void add_rows(std::span<double> target, RowList rows, Point factors) {
  double* __restrict sum = target.data();
  for (std::size_t r = 0; r < rows.size(); r += 4) {
    const Four<const double*> x = tile_of<4>(rows, r, 0);
    Four<double> by{};
    for (std::size_t m = 0; m < 4; ++m) by[m] = r + m < rows.size() ? factors[r + m] : 0;
    for (std::size_t j = 0; j < target.size(); ++j) {
      sum[j] += (by[0] * x[0][j] + by[1] * x[1][j]) + (by[2] * x[2][j] + by[3] * x[3][j]);
    }
  }
}

}  // namespace novikoff
