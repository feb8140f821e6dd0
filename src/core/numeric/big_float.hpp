#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "core/numeric/double_double.hpp"

namespace novikoff {

/// A binary number of any length and any exponent.
///
/// Made from doubles it is *exact*: its sums and products keep every digit, so that a check in it is a proof. Given a
/// precision it is floating point, and each result is cut to the larger precision of its operands. Quotients and roots
/// of exact numbers have 192 bits.
///
/// On Boost.Multiprecision's integers, the margin of 200 × 5,000 badly scaled values took 3 times as long.
class BigFloat {
 public:
  class Sum;

  BigFloat() = default;
  /// Implicit, since no digit is lost. The value must be finite.
  BigFloat(double value);
  explicit BigFloat(DoubleDouble value) : BigFloat(BigFloat(value.hi) + value.lo) {}
  static BigFloat power_of_two(int exponent);
  [[nodiscard]] BigFloat with_precision(int bits) const;

  /// The nearest double, or an infinity.
  explicit operator double() const;
  explicit operator DoubleDouble() const;
  /// ⌊log₂ |x|⌋, for x ≠ 0.
  [[nodiscard]] int magnitude() const;

  friend std::strong_ordering operator<=>(const BigFloat& a, const BigFloat& b);
  friend bool operator==(const BigFloat& a, const BigFloat& b) { return std::is_eq(a <=> b); }

  friend BigFloat operator-(BigFloat a) {
    a.sign_ = -a.sign_;
    return a;
  }
  friend BigFloat operator+(const BigFloat& a, const BigFloat& b);
  friend BigFloat operator-(const BigFloat& a, const BigFloat& b) { return a + -b; }
  friend BigFloat operator*(const BigFloat& a, const BigFloat& b);
  /// b ≠ 0
  friend BigFloat operator/(const BigFloat& a, const BigFloat& b);
  friend BigFloat abs(const BigFloat& a) { return a.sign_ < 0 ? -a : a; }
  /// a ≥ 0
  friend BigFloat sqrt(const BigFloat& a);

  BigFloat& operator+=(const BigFloat& other) { return *this = *this + other; }
  BigFloat& operator-=(const BigFloat& other) { return *this = *this - other; }
  BigFloat& operator*=(const BigFloat& other) { return *this = *this * other; }
  BigFloat& operator/=(const BigFloat& other) { return *this = *this / other; }

 private:
  using Digit = std::uint32_t;
  static constexpr int digit_bits = 32;

  /// The place just above the leading digit.
  [[nodiscard]] int top() const { return place_ + static_cast<int>(digits_.size()); }
  /// Cuts to the precision, and drops zeros from both ends.
  void trim();

  /// The value is sign · Σ digits[k] · 2^(32·(place + k)).
  std::vector<Digit> digits_;
  int place_ = 0;
  int sign_ = 0;
  int precision_ = 0;  ///< in bits; 0 if exact
};

/// An exact sum of products. Carries wait until the value is asked for, so a term costs only its multiplications.
class BigFloat::Sum {
 public:
  void add(const BigFloat& a, double b);
  void add(const BigFloat& a, const BigFloat& b) { add(a, b.digits_, b.place_, b.sign_); }
  /// Adds whole·2^exponent.
  void add_whole(std::int64_t whole, int exponent);
  /// Back to 0, keeping the memory.
  void clear() { std::ranges::fill(columns_, 0); }
  [[nodiscard]] BigFloat value(int precision = 0) const;

 private:
  /// The first of `count` columns from this place up, which are made if need be.
  std::int64_t* columns_at(int place, std::size_t count);
  void add(const BigFloat& a, std::span<const Digit> digits, int place, int sign);

  std::vector<std::int64_t> columns_;
  int place_ = 0;
};

}  // namespace novikoff
