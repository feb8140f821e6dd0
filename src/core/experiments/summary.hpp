#pragma once

#include <optional>

#include "core/numeric/vector.hpp"

namespace novikoff {

/// One quantity over some trials.
struct Summary {
  std::size_t count = 0;
  double mean = 0;
  std::optional<double> standard_error;  ///< s/√count, where s² divides by count − 1. It needs two values.
  double median = 0, least = 0, most = 0;

  /// Empty if there are no values.
  static std::optional<Summary> of(Vector values);
};

/// Of values in ascending order, at least one.
inline double median_of_sorted(Point values) {
  return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

}  // namespace novikoff
