#pragma once

#include "core/margin/problem.hpp"

namespace novikoff {

/// Numbers with one binary point, as signed digits of 27 bits: number j is Σₖ planes[k][j]·2^(exponent − 27k).
struct FixedPoint {
  static constexpr int digit_bits = 27;

  std::vector<std::vector<std::int32_t>> planes;
  int exponent = 0;

  static FixedPoint of(const std::vector<BigFloat>& numbers);
  /// sum ← sum + number j
  void add_to(BigFloat::Sum& sum, std::size_t j) const;
};

/// Rows yᵢx̂ᵢ in fixed point. A product with them is exact, and is a plain loop over whole numbers.
class FixedRows {
 public:
  /// The coordinates are alike enough in size to need few digits.
  static bool suit(const MarginProblem& problem);
  static Task<FixedRows> of(const MarginProblem& problem, const Indices& points);

  /// Σ weight·row, with a weight for each row.
  [[nodiscard]] Task<FixedPoint> combined(const FixedPoint& weights) const;
  /// v·row
  [[nodiscard]] BigFloat score(std::size_t row, const FixedPoint& v) const;

 private:
  std::vector<FixedPoint> rows_;
  std::size_t dimension_ = 0;  ///< padded with zeros to a multiple of 8
  std::size_t digits_ = 0;     ///< in the longest row
  int exponent_ = 0;
};

}  // namespace novikoff
