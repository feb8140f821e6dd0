#pragma once

#include <array>

#include "core/numeric/lanes.hpp"
#include "core/numeric/vector.hpp"

namespace novikoff {

// One point against many. Each sum runs from left to right, so it has the very value that `dot` gives. Four sums are
// made side by side, so that an addition need not wait for the one before.

template <class Value>
using Four = std::array<Value, 4>;

/// Σⱼ term(xⱼ, rowⱼ) for four rows, as two pairs.
template <std::size_t Features, class Term>
[[gnu::always_inline]] inline std::array<Lanes, 2> four_sums(std::span<const double, Features> x,
                                                             const Four<const double*>& rows, Term term) {
  std::array<Lanes, 2> sums{};
  std::size_t j = 0;
  for (; j + 2 <= x.size(); j += 2) {
    for (std::size_t pair = 0; pair < 2; ++pair) {
      const Lanes a = term(load(&x[j]), load(rows[2 * pair] + j));
      const Lanes b = term(load(&x[j]), load(rows[2 * pair + 1] + j));
      sums[pair] += Lanes{a[0], b[0]};
      sums[pair] += Lanes{a[1], b[1]};
    }
  }
  for (std::size_t pair = 0; pair < 2 && j < x.size(); ++pair) {
    sums[pair] += term(both(x[j]), Lanes{rows[2 * pair][j], rows[2 * pair + 1][j]});
  }
  return sums;
}

/// x·row, where `rows` holds a point for each place in `out`.
void dots(Point x, Point rows, std::span<double> out);
/// ‖x − row‖², likewise.
void square_distances(Point x, Point rows, std::span<double> out);

/// a·b in eight partial sums: a fixed order, but not that of `dot`, and several times quicker.
double grouped_dot(Point a, Point b);
/// x·row for four rows, each in two partial sums.
Four<double> grouped_dots(Point x, const Four<const double*>& rows);
/// The same for the chosen ones of `rows`, with a place in `out` for each.
void grouped_dots(Point x, Point rows, std::span<const std::size_t> chosen, double* out);

}  // namespace novikoff
