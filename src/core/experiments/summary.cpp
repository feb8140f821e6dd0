#include "core/experiments/summary.hpp"

#include <algorithm>

namespace novikoff {

std::optional<Summary> Summary::of(Vector values) {
  if (values.empty()) return {};
  std::ranges::sort(values);
  const auto count = static_cast<double>(values.size());
  Summary result{
      .count = values.size(), .median = median_of_sorted(values), .least = values.front(), .most = values.back()};
  // Measured from the least, equal values have exactly that mean, and no error.
  double sum = 0;
  for (const double value : values) sum += value - result.least;
  result.mean = result.least + sum / count;
  double squares = 0;
  for (const double value : values) squares += square(value - result.mean);
  if (values.size() > 1) result.standard_error = std::sqrt(squares / (count - 1) / count);
  return result;
}

}  // namespace novikoff
