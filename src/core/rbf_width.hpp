#pragma once

#include <cmath>

namespace novikoff {

/// The textbook writes the RBF kernel with a width, exp(−‖x − z‖²/2σ²), so its scale is 1/2σ².
inline double rbf_scale(double width) { return 1 / (2 * width * width); }

/// To 14 digits, so that a width comes back as it was typed.
inline double rbf_width(double scale) {
  const double width = std::sqrt(0.5 / scale);
  const double shift = std::pow(10, 13 - std::floor(std::log10(width)));
  return std::round(width * shift) / shift;
}

}  // namespace novikoff
