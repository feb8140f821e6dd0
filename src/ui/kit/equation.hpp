#pragma once

#include <string_view>
#include <vector>
#include "ui/kit/language.hpp"

namespace novikoff::ui {

/// A sum that the screen writes out, Σ a×b×d/c = result.
struct Equation {
  struct Term {
    double a, b = 1, c = 1, d = 1;
  };

  std::vector<Term> terms;
  double result = 0;
};

/// How to write some equations so that a reader who redoes them gets the results shown, to a unit in the last place.
/// Terms that nearly cancel need more digits than their sum does.
struct Precision {
  int digits;                ///< of each number on the left
  const char* equals = "=";  ///< "≈" if no digits will do, since the result is mostly rounding error

  /// The results are shown to `result_digits`.
  static Precision of(const std::vector<Equation>& equations, int result_digits);
};

}  // namespace novikoff::ui
