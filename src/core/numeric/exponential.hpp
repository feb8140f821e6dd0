#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/numeric/double_double.hpp"
#include "core/numeric/lanes.hpp"

namespace novikoff {

/// eˣ for x ≤ 0, to about one unit in the last place, and with the same digits on every machine.
///
/// With k the nearest whole number to 128x/ln 2, eˣ = 2^(k/128)·eʳ, and r is so small that five terms give eʳ − 1.
[[gnu::always_inline]] inline Lanes exponential(Lanes x) {
  using Bits = std::uint64_t __attribute__((vector_size(16)));
  // ln 2/128 in two parts, the first so short that its product with k is exact.
  constexpr double step_high = 0x1.62e42feep-8;
  constexpr double step_low = 0x1.a39ef35793c76p-40;
  // 2^(j/128), times 2⁶⁴ so that a subnormal result is only rounded at the end.
  static constexpr auto powers = [] {
    DoubleDouble ratio = 1;
    for (int term = 12; term > 0; --term) ratio = 1 + ratio * (DoubleDouble(step_high) + step_low) / term;
    std::array<double, 128> table{};
    DoubleDouble power = 0x1p64;
    for (double& entry : table) {
      entry = power.hi;
      power *= ratio;
    }
    return table;
  }();

  // Adding 1.5·2⁵² rounds to a whole number, and leaves it in the last bits.
  const Lanes shifted = x * (1 / (step_high + step_low)) + 0x1.8p52;
  const Lanes k = shifted - 0x1.8p52;
  const Lanes r = (x - k * step_high) - k * step_low;
  const Lanes r2 = r * r;
  const Lanes series = r + r2 * ((0.5 + r * (1.0 / 6)) + r2 * (1.0 / 24 + r * (1.0 / 120)));

  const auto whole = std::bit_cast<Bits>(shifted);
  const Lanes fraction{powers[whole[0] % 128], powers[whole[1] % 128]};
  const auto power = std::bit_cast<Lanes>(std::bit_cast<Bits>(fraction) + (whole >> 7U << 52U));
  return (x > -746 ? power + power * series : Lanes{}) * 0x1p-64;
}

}  // namespace novikoff
