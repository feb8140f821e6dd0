#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/numeric/vector.hpp"

namespace novikoff::homework {

/// A fraction of any length, in lowest terms. Boost.Multiprecision does the arithmetic, and only rational.cpp pays for
/// compiling it.
class Rational {
 public:
  Rational() : Rational(0) {}
  /// Implicit, so that whole numbers can stand in a formula.
  template <std::integral Whole>
  Rational(Whole whole) : value_(shared(static_cast<std::int64_t>(whole))) {}

  /// What a finite double stands for on paper: see `TypedFraction`.
  static Rational typed_as(double value);
  /// A decimal such as "12.5e-3", with no sign and an exponent of up to three digits.
  static std::optional<Rational> of_decimal(std::string_view text);

  friend Rational operator+(const Rational& a, const Rational& b);
  friend Rational operator-(const Rational& a, const Rational& b);
  friend Rational operator*(const Rational& a, const Rational& b);
  /// b is not 0.
  friend Rational operator/(const Rational& a, const Rational& b);
  friend std::strong_ordering operator<=>(const Rational& a, const Rational& b);
  friend bool operator==(const Rational& a, const Rational& b);
  Rational operator-() const { return 0 - *this; }
  Rational& operator+=(const Rational& other) { return *this = *this + other; }

  [[nodiscard]] int sign() const;
  [[nodiscard]] Rational abs() const { return sign() < 0 ? -*this : *this; }
  [[nodiscard]] Rational power(unsigned exponent) const;
  [[nodiscard]] Rational numerator() const;
  [[nodiscard]] Rational denominator() const;
  [[nodiscard]] bool whole() const { return denominator() == 1; }
  /// If it is the square of a fraction.
  [[nodiscard]] std::optional<Rational> square_root() const;

  /// Of the longer of its numerator and its denominator.
  [[nodiscard]] std::size_t bits() const;
  [[nodiscard]] double rounded() const;
  /// "-247/2"
  [[nodiscard]] std::string text() const;

 private:
  struct Value;
  using Shared = std::shared_ptr<const Value>;

  explicit Rational(Value value);
  static Shared shared(std::int64_t whole);

  Shared value_;
};

using Rationals = std::vector<Rational>;

Rationals typed_as(Point values);
Vector rounded(const Rationals& values);
Rational sum(const Rationals& values);
Rational dot(const Rationals& a, const Rationals& b);
Rationals scaled(const Rational& factor, Rationals x);
/// a + factor·x
Rationals plus_scaled(Rationals a, const Rational& factor, const Rationals& x);
/// x̂ = (x, 1), or ŵ = (w, b). Without a bias nothing is added.
Rationals augmented(Rationals x, bool bias, const Rational& last = 1);

}  // namespace novikoff::homework
