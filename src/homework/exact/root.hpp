#pragma once

#include "homework/exact/rational.hpp"

namespace novikoff::homework {

/// A square root as the textbook writes it: 2√3/5, or 1/√5.
struct Root {
  Rational coefficient;
  Rational radicand = 1;  ///< whole, and with no small square among its factors
  bool below = false;     ///< the coefficient is divided by the root

  /// `square` is not negative.
  static Root of(const Rational& square);

  [[nodiscard]] Rational square() const { return coefficient * coefficient * (below ? 1 / radicand : radicand); }
  [[nodiscard]] double rounded() const { return std::sqrt(square().rounded()); }
  [[nodiscard]] std::string text() const;
};

/// Whether a form is any help to a reader: no number in it has more digits than this.
bool is_short(std::string_view form, std::size_t digits);

}  // namespace novikoff::homework
