#pragma once

#include <algorithm>

#include "core/data/dataset.hpp"

namespace novikoff {

/// K₁₁ + K₂₂ − 2K₁₂, for the points i and j. Only rounding could make it negative. For the squared hinge the
/// diagonal includes each point's 1/2C, which the row lacks, and `ridge_i` is that of i.
inline double curvature_of(std::size_t i, std::size_t j, Point gram_row_i, Point gram_diagonal, double ridge_i = 0) {
  return std::max(0.0, gram_row_i[i] + ridge_i + gram_diagonal[j] - 2 * gram_row_i[j]);
}

/// Chooses SMO's next pair by second-order information, as LIBSVM does (Fan, Chen and Lin, 2005).
///
/// gᵢ = yᵢ − Σ αⱼyⱼK(xⱼ, xᵢ) is the bias that would put point i on its margin. By the KKT conditions, a point whose yα
/// can rise needs b ≥ gᵢ, and one whose yα can fall needs b ≤ gⱼ. A pair with gᵢ > gⱼ violates them by the difference.
struct PairSelection {
  std::span<const std::int8_t> labels;
  Point alpha;
  Point implied_bias;  ///< g
  double penalty;
  Point limits = {};  ///< on each α, where `penalty` is not the limit for all

  struct First {
    std::size_t point = 0;  ///< the largest g among those that can rise
    double gap = 0;         ///< the largest violation of any pair
    double bias = 0;        ///< the mean of g over the free support vectors or, with none, the middle of b's range
  };

  [[nodiscard]] First first() const;
  /// The partner whose unclipped step would raise the dual most, which it does by violation²/(2·curvature).
  [[nodiscard]] std::size_t second(std::size_t i, Point gram_row_i, Point gram_diagonal, double ridge_i = 0) const;

  [[nodiscard]] double limit(std::size_t i) const { return limits.empty() ? penalty : limits[i]; }
  [[nodiscard]] bool can_rise(std::size_t i) const { return labels[i] > 0 ? alpha[i] < limit(i) : alpha[i] > 0; }
  [[nodiscard]] bool can_fall(std::size_t i) const { return labels[i] > 0 ? alpha[i] > 0 : alpha[i] < limit(i); }
};

}  // namespace novikoff
