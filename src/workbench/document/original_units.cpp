#include "workbench/document/original_units.hpp"

#include <algorithm>
#include <ranges>

namespace novikoff {
namespace {

/// To 14 digits of a number of this size. A whole number times or over a power of ten up to 10²² is rounded once, so it
/// is the double that the decimal reads as.
double nearest_decimal(double value, double size) {
  const double places = 13 - std::floor(std::log10(size));
  if (std::abs(places) > 22) return value;
  const double power = std::pow(10, std::abs(places));
  return places > 0 ? std::round(value * power) / power : std::round(value / power) * power;
}

}  // namespace

void restore_units(std::span<double> x, std::span<const Rescaling> rescalings) {
  if (rescalings.empty()) return;
  for (std::size_t j = 0; j < x.size(); ++j) {
    double value = x[j];
    for (const Rescaling& each : std::views::reverse(rescalings)) value = value * each.scale[j] + each.shift[j];

    // Rescaling rounds, so several numbers lead to x. If a short decimal is one of them, it was the original.
    const double decimal = nearest_decimal(value, std::max(std::abs(value), std::abs(rescalings.front().shift[j])));
    double again = decimal;
    for (const Rescaling& each : rescalings) again = (again - each.shift[j]) / each.scale[j];
    x[j] = (again == x[j] ? decimal : value) + 0.0;  // −0 + 0 is 0
  }
}

}  // namespace novikoff
