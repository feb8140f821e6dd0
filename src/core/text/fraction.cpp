#include "core/text/fraction.hpp"

#include <cmath>
#include <utility>

#include "core/text/decimal.hpp"

namespace novikoff {

/// Any fraction so close to the value is a convergent of its continued fraction.
std::optional<TypedFraction> TypedFraction::of(double value) {
  const double size = std::abs(value);
  double top = 1;
  double bottom = 0;
  double last_top = 0;
  double last_bottom = 1;
  for (double rest = size; top / bottom != size; rest = 1 / (rest - std::floor(rest))) {
    last_top = std::exchange(top, std::floor(rest) * top + last_top);
    last_bottom = std::exchange(bottom, std::floor(rest) * bottom + last_bottom);
    if (std::isnan(top * bottom) || bottom > largest_denominator || top * bottom > largest_product) return std::nullopt;
  }
  const auto denominator = static_cast<std::int64_t>(bottom);
  std::int64_t rest = denominator;
  for (const int factor : {2, 5}) {
    while (rest > 1 && rest % factor == 0) rest /= factor;
  }
  if (rest <= 1) return std::nullopt;
  return TypedFraction{static_cast<std::int64_t>(std::copysign(top, value)), denominator};
}

std::string typed_text(double value) {
  const auto fraction = TypedFraction::of(value);
  if (!fraction) return round_trip_text(value + 0.0);  // −0 + 0 is 0
  return std::to_string(fraction->numerator) + "/" + std::to_string(fraction->denominator);
}

}  // namespace novikoff
