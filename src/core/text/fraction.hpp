#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace novikoff {

/// On paper, a double stands for what was typed to get it. That is the fraction below, if there is one, and otherwise
/// its shortest decimal. So a scene that stores the double has also stored 1/3, or 0.1.
struct TypedFraction {
  static constexpr std::int64_t largest_denominator = 1'000'000;
  /// Of the numerator and the denominator. With longer ones, a decimal could pass for a fraction.
  static constexpr double largest_product = 1e10;

  std::int64_t numerator, denominator;

  /// The short fraction that rounds to this very double, unless it is a decimal that ends.
  static std::optional<TypedFraction> of(double value);
};

/// "1/3" or "0.1": the text that the double stands for.
std::string typed_text(double value);

}  // namespace novikoff
