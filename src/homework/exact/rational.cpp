#include "homework/exact/rational.hpp"

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cstdlib>
#include <ranges>

#include "core/text/decimal.hpp"
#include "core/text/fraction.hpp"

namespace novikoff::homework {

namespace mp = boost::multiprecision;

struct Rational::Value {
  mp::cpp_rational number;

  [[nodiscard]] const mp::cpp_int::backend_type& top() const { return number.backend().num(); }
  [[nodiscard]] const mp::cpp_int::backend_type& bottom() const { return number.backend().denom(); }
};

Rational::Rational(Value value) : value_(std::make_shared<const Value>(std::move(value))) {}

Rational::Shared Rational::shared(std::int64_t whole) {
  static const Shared zero = std::make_shared<const Value>();
  return whole == 0 ? zero : std::make_shared<const Value>(Value{whole});
}

Rational Rational::typed_as(double value) {
  if (const auto fraction = TypedFraction::of(value)) return Rational(fraction->numerator) / fraction->denominator;
  const Rational size = *of_decimal(round_trip_text(std::abs(value)));
  return value < 0 ? -size : size;
}

std::optional<Rational> Rational::of_decimal(std::string_view text) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  long exponent = 0;
  if (const std::size_t e = text.find_first_of("eE"); e != std::string_view::npos) {
    const std::string written(text.substr(e + 1));
    char* end = nullptr;
    exponent = std::strtol(written.c_str(), &end, 10);
    if (end == written.c_str() || *end != '\0' || exponent < -999 || exponent > 999) return std::nullopt;
    text = text.substr(0, e);
  }
  if (std::ranges::none_of(text, is_digit)) return std::nullopt;
  const std::size_t point = text.find('.');
  Rational digits;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at == point) continue;
    if (!is_digit(text[at])) return std::nullopt;
    digits = 10 * digits + (text[at] - '0');
    if (at > point) --exponent;
  }
  const Rational shift = Rational(10).power(static_cast<unsigned>(std::abs(exponent)));
  return exponent < 0 ? digits / shift : digits * shift;
}

Rational operator+(const Rational& a, const Rational& b) {
  if (a.sign() == 0 || b.sign() == 0) return a.sign() == 0 ? b : a;
  return Rational(Rational::Value{a.value_->number + b.value_->number});
}

Rational operator-(const Rational& a, const Rational& b) {
  return Rational(Rational::Value{a.value_->number - b.value_->number});
}

Rational operator*(const Rational& a, const Rational& b) {
  if (a.sign() == 0 || b.sign() == 0) return 0;
  return Rational(Rational::Value{a.value_->number * b.value_->number});
}

Rational operator/(const Rational& a, const Rational& b) {
  return Rational(Rational::Value{a.value_->number / b.value_->number});
}

std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
  return a.value_->number.compare(b.value_->number) <=> 0;
}

bool operator==(const Rational& a, const Rational& b) { return a.value_->number == b.value_->number; }

int Rational::sign() const { return value_->number.sign(); }

Rational Rational::power(unsigned exponent) const {
  if (exponent == 0) return 1;
  const Rational half = power(exponent / 2);
  return exponent % 2 == 0 ? half * half : half * half * *this;
}

Rational Rational::numerator() const { return Rational(Value{mp::numerator(value_->number)}); }
Rational Rational::denominator() const { return Rational(Value{mp::denominator(value_->number)}); }

std::optional<Rational> Rational::square_root() const {
  if (sign() < 0) return std::nullopt;
  const auto whole_root = [](const mp::cpp_int& whole) { return Rational(Value{mp::cpp_int(mp::sqrt(whole))}); };
  Rational root = whole_root(value_->top()) / whole_root(value_->bottom());
  if (root * root != *this) return std::nullopt;
  return root;
}

std::size_t Rational::bits() const {
  const auto length = [](const mp::cpp_int::backend_type& whole) {
    return (whole.size() - 1) * 8 * sizeof(mp::limb_type) +
           static_cast<std::size_t>(std::bit_width(whole.limbs()[whole.size() - 1]));
  };
  return std::max(length(value_->top()), length(value_->bottom()));
}

double Rational::rounded() const { return value_->number.convert_to<double>(); }

std::string Rational::text() const { return value_->number.str(); }

Rationals typed_as(Point values) { return {std::from_range, values | std::views::transform(Rational::typed_as)}; }

Vector rounded(const Rationals& values) {
  return {std::from_range, values | std::views::transform(&Rational::rounded)};
}

Rational sum(const Rationals& values) { return std::ranges::fold_left(values, Rational(), std::plus{}); }

Rational dot(const Rationals& a, const Rationals& b) {
  Rational total;
  for (std::size_t j = 0; j < a.size(); ++j) total += a[j] * b[j];
  return total;
}

Rationals scaled(const Rational& factor, Rationals x) {
  for (Rational& each : x) each = factor * each;
  return x;
}

Rationals plus_scaled(Rationals a, const Rational& factor, const Rationals& x) {
  for (std::size_t j = 0; j < a.size(); ++j) a[j] += factor * x[j];
  return a;
}

Rationals augmented(Rationals x, bool bias, const Rational& last) {
  if (bias) x.push_back(last);
  return x;
}

}  // namespace novikoff::homework
