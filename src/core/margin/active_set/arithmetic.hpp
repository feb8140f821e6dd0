#pragma once

#include "core/numeric/big_float.hpp"

namespace novikoff {

/// What the exact solver needs to know of the numbers that it works in: double, DoubleDouble or BigFloat.
template <class Real>
struct Arithmetic {
  Real one = 1;  ///< a BigFloat passes its precision on to whatever it multiplies
  Real rounding = epsilon<Real>;
  std::uint64_t cost = 1;  ///< of a multiply-add, in a Budget's units

  [[nodiscard]] Real from(const BigFloat& value) const { return one * static_cast<Real>(value); }
};

inline Arithmetic<BigFloat> arithmetic_of(int bits) {
  const auto digits = static_cast<std::uint64_t>(bits) / 32;
  return {BigFloat(1).with_precision(bits), BigFloat::power_of_two(-bits), 300 + 2 * digits * digits};
}

inline bool is_finite(DoubleDouble value) { return std::isfinite(value.hi + value.lo); }
inline bool is_finite(double value) { return std::isfinite(value); }
inline bool is_finite(const BigFloat& /*value*/) { return true; }

}  // namespace novikoff
