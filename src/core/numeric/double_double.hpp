#pragma once

#include <cmath>
#include <compare>

namespace novikoff {

/// About 32 digits, as the unevaluated sum hi + lo (Dekker, 1971). WebAssembly has no fused multiply-add, so
/// products split their factors; the build must not contract or reorder floating-point operations.
struct DoubleDouble {
  double hi = 0;
  double lo = 0;

  constexpr DoubleDouble() = default;
  constexpr DoubleDouble(double value) : hi(value) {}  // implicit: no digit is lost
  constexpr DoubleDouble(double high, double low) : hi(high), lo(low) {}
  /// The nearest double.
  constexpr explicit operator double() const { return hi; }

  friend constexpr auto operator<=>(const DoubleDouble&, const DoubleDouble&) = default;
  friend constexpr DoubleDouble operator-(DoubleDouble a) { return {-a.hi, -a.lo}; }

  friend constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble high = exact_sum(a.hi, b.hi);
    const DoubleDouble low = exact_sum(a.lo, b.lo);
    const DoubleDouble partial = renormalised(high.hi, high.lo + low.hi);
    return renormalised(partial.hi, partial.lo + low.lo);
  }
  friend constexpr DoubleDouble operator-(DoubleDouble a, DoubleDouble b) { return a + -b; }

  friend constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble product = exact_product(a.hi, b.hi);
    return renormalised(product.hi, product.lo + (a.hi * b.lo + a.lo * b.hi));
  }

  /// Long division, one double at a time.
  friend constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
    const double first = a.hi / b.hi;
    const DoubleDouble rest = a - b * first;
    const double second = rest.hi / b.hi;
    return renormalised(first, second) + (rest - b * second).hi / b.hi;
  }

  constexpr DoubleDouble& operator+=(DoubleDouble other) { return *this = *this + other; }
  constexpr DoubleDouble& operator-=(DoubleDouble other) { return *this = *this - other; }
  constexpr DoubleDouble& operator*=(DoubleDouble other) { return *this = *this * other; }
  constexpr DoubleDouble& operator/=(DoubleDouble other) { return *this = *this / other; }

  friend constexpr DoubleDouble abs(DoubleDouble a) { return a.hi < 0 ? -a : a; }

  /// One Newton step from the double's root.
  friend DoubleDouble sqrt(DoubleDouble a) {
    const double root = std::sqrt(a.hi);
    if (root == 0) return 0;
    return renormalised(root, (a - exact_product(root, root)).hi / (2 * root));
  }

 private:
  static constexpr DoubleDouble exact_sum(double a, double b) {
    const double sum = a + b;
    const double b_part = sum - a;
    return {sum, (a - (sum - b_part)) + (b - b_part)};
  }

  /// Exact when |large| ≥ |small|.
  static constexpr DoubleDouble renormalised(double large, double small) {
    const double sum = large + small;
    return {sum, small - (sum - large)};
  }

  /// Two 26-bit halves, whose products are exact.
  static constexpr DoubleDouble halves(double a) {
    const double spread = a * (0x1p27 + 1);
    const double high = spread - (spread - a);
    return {high, a - high};
  }

  static constexpr DoubleDouble exact_product(double a, double b) {
    const DoubleDouble x = halves(a);
    const DoubleDouble y = halves(b);
    const double product = a * b;
    return {product, ((x.hi * y.hi - product) + x.hi * y.lo + x.lo * y.hi) + x.lo * y.lo};
  }
};

/// The relative error of one operation.
template <class Real>
inline constexpr double epsilon = 0x1p-52;
template <>
inline constexpr double epsilon<DoubleDouble> = 0x1p-104;

}  // namespace novikoff
