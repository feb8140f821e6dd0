#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace novikoff {

/// Two doubles in one SIMD register. Each lane rounds as a double does, so results are the same on every machine.
using Lanes = double __attribute__((vector_size(16)));
/// What comparing them gives: all ones in a lane where it holds.
using LaneMask = decltype(Lanes{} < Lanes{});

template <class Register = Lanes, class Number>
Register load(const Number* from) {
  Register value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <class Number, class Register>
void store(Number* to, Register value) {
  std::memcpy(to, &value, sizeof value);
}

inline Lanes both(double value) { return Lanes{value, value}; }

/// y > 0 for two labels. Both are copied to each lane, which then keeps the sign bit of its own.
inline LaneMask positive_labels(const std::int8_t* y) {
  using Pairs = std::uint16_t __attribute__((vector_size(16)));
  using Bytes = std::uint8_t __attribute__((vector_size(16)));
  const Pairs copies = Pairs{} + load<std::uint16_t>(y);
  const Bytes sign_bits{0x80, 0, 0, 0, 0, 0, 0, 0, 0, 0x80};
  return (load<LaneMask>(&copies) & load<LaneMask>(&sign_bits)) == 0;
}

inline bool any(LaneMask mask) {
#ifdef __wasm_simd128__
  return __builtin_wasm_any_true_v128(load<signed char __attribute__((vector_size(16)))>(&mask)) != 0;
#else
  return (mask[0] | mask[1]) != 0;
#endif
}

/// A loop `act(i)` over 0 to `count` in which few items matter. `may_matter(i)` tests i and i + 1 together, and most of
/// the items that fail it are passed over. `act` must still make its own test.
template <class Test, class Act>
void sift(std::size_t count, Test may_matter, Act act) {
  for (std::size_t i = 0; i < count;) {
    while (i + 4 <= count && !any(may_matter(i) | may_matter(i + 2))) i += 4;
    for (const std::size_t end = std::min(count, i + 4); i < end; ++i) act(i);
  }
}

}  // namespace novikoff
