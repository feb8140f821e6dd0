#pragma once

#include "core/numeric/vector.hpp"
#include "core/text/result.hpp"

namespace novikoff {

/// A function of a point's features, as typed: `sqrt(x1^2 + x2^2)`.
struct Formula {
  /// One step of the formula in postfix order. It takes its operands from a stack, and leaves its value there.
  struct Operation {
    enum class Kind : std::uint8_t { number, feature, function, add, subtract, multiply, divide, power };

    Kind kind;
    double number = 0;
    std::size_t feature = 0;  ///< from 0
    double (*function)(double) = nullptr;
  };

  std::string text;
  std::vector<Operation> operations;

  /// x has every feature that the formula names. The value may be infinite, or not a number. `stack` is scratch space.
  [[nodiscard]] double value_at(Point x, Vector& stack) const;
  /// The number of the last feature that it names, or 0.
  [[nodiscard]] std::size_t last_feature() const;
};

/// The most characters in a list of formulas.
inline constexpr std::size_t longest_formulas = 1000;

/// Reads formulas with commas or semicolons between them. A refusal shows the place of the first fault.
Result<std::vector<Formula>> parse_formulas(std::string_view text);

}  // namespace novikoff
