#include "core/numeric/vector.hpp"

#include <algorithm>

namespace novikoff {

double norm(Point a) {
  double largest = 0;
  for (const double value : a) largest = std::max(largest, std::abs(value));
  if (largest == 0 || !std::isfinite(largest)) return largest;
  const int exponent = std::ilogb(largest);  // scaling by a power of two is exact
  // In two halves, since 2^−exponent itself may be beyond doubles.
  const double half = std::ldexp(1, -exponent / 2);
  const double rest = std::ldexp(1, -exponent + exponent / 2);
  double sum = 0;
  for (const double value : a) sum += square(value * half * rest);
  return std::ldexp(std::sqrt(sum), exponent);
}

}  // namespace novikoff
