#pragma once

#include "core/numeric/vector.hpp"

namespace novikoff {

/// The rows of a matrix, each wherever it lies.
using RowList = std::span<const double* const>;

/// out ← ABᵀ over the first `length` entries of each row, so that out[r·b.size() + c] = aᵣ·b_c. The order of each sum
/// depends only on `length`, but is not that of `dot`. It is quickest when `b` has about 8 rows, which then stay in
/// the cache while those of `a` go by.
void row_products(RowList a, RowList b, std::size_t length, std::span<double> out);

/// target ← target + Σ factor·row
void add_rows(std::span<double> target, RowList rows, Point factors);

}  // namespace novikoff
