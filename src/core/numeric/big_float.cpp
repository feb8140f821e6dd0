#include "core/numeric/big_float.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace novikoff {
namespace {

constexpr int least_quotient_bits = 192;
constexpr int guard_bits = 32;
/// What Newton's method can rely on in a first guess from doubles.
constexpr int guessed_bits = 48;

/// |value| in digits of 32 bits, from `place` up.
struct Digits {
  std::array<std::uint32_t, 3> digits;
  int place;
};

Digits digits_of(double value) {
  const auto bits = std::bit_cast<std::uint64_t>(std::abs(value));
  const auto biased = static_cast<int>(bits >> 52U);
  const std::uint64_t hidden = std::uint64_t{1} << 52U;
  const std::uint64_t whole = bits % hidden + (biased > 0 ? hidden : 0);
  const int exponent = std::max(biased, 1) - 1075;
  const auto shift = static_cast<unsigned>(exponent) % 32;
  const std::uint64_t upper = whole >> (32 - shift);
  return {{static_cast<std::uint32_t>(whole << shift), static_cast<std::uint32_t>(upper),
           static_cast<std::uint32_t>(upper >> 32U)},
          exponent >> 5};
}

}  // namespace

void BigFloat::Sum::add(const BigFloat& a, double b) {
  if (b == 0) return;
  const auto [digits, place] = digits_of(b);
  add(a, digits, place, b > 0 ? 1 : -1);
}

std::int64_t* BigFloat::Sum::columns_at(int place, std::size_t count) {
  if (place >= place_ && static_cast<std::size_t>(place - place_) + count <= columns_.size())
    return &columns_[static_cast<std::size_t>(place - place_)];
  if (columns_.empty()) {
    place_ = place;
    columns_.reserve(count + 4);
  }
  if (place < place_) columns_.insert(columns_.begin(), static_cast<std::size_t>(place_ - place), 0);
  place_ = std::min(place_, place);
  const auto first = static_cast<std::size_t>(place - place_);
  if (columns_.size() < first + count) columns_.resize(first + count);
  return &columns_[first];
}

void BigFloat::Sum::add(const BigFloat& a, std::span<const Digit> digits, int place, int sign) {
  sign *= a.sign_;
  if (sign == 0) return;
  std::int64_t* first = columns_at(place + a.place_, a.digits_.size() + digits.size());
  for (const std::uint64_t factor : digits) {
    std::int64_t* column = first++;
    if (factor == 0) continue;
    std::uint64_t carried = 0;
    for (const Digit digit : a.digits_) {
      carried += factor * digit;
      *column++ += sign * std::int64_t{static_cast<Digit>(carried)};
      carried >>= digit_bits;
    }
    *column += sign * static_cast<std::int64_t>(carried);
  }
}

void BigFloat::Sum::add_whole(std::int64_t whole, int exponent) {
  const int shift = exponent & (digit_bits - 1);
  const std::int64_t upper = whole >> (digit_bits - shift);
  std::int64_t* const column = columns_at(exponent >> 5, 3);
  column[0] += static_cast<Digit>(static_cast<std::uint64_t>(whole) << shift);
  column[1] += static_cast<Digit>(upper);
  column[2] += upper >> digit_bits;
}

BigFloat BigFloat::Sum::value(int precision) const {
  BigFloat result;
  result.place_ = place_;
  result.precision_ = precision;
  result.digits_.resize(columns_.size() + 1);
  // A negative sum shows itself by a borrow from above the top; it is then carried again, negated.
  for (const int sign : {1, -1}) {
    std::int64_t carried = 0;
    for (std::size_t k = 0; k < columns_.size(); ++k) {
      carried += sign * columns_[k];
      result.digits_[k] = static_cast<Digit>(carried);
      carried >>= digit_bits;
    }
    result.digits_.back() = static_cast<Digit>(carried);
    result.sign_ = sign;
    if (carried >= 0) break;
  }
  result.trim();
  return result;
}

BigFloat::BigFloat(double value) {
  if (value == 0) return;
  const auto [digits, place] = digits_of(value);
  digits_.assign(digits.begin(), digits.end());
  place_ = place;
  sign_ = value > 0 ? 1 : -1;
  trim();
}

BigFloat BigFloat::power_of_two(int exponent) {
  BigFloat result(std::ldexp(1, exponent & (digit_bits - 1)));
  result.place_ = exponent >> 5;
  return result;
}

BigFloat BigFloat::with_precision(int bits) const {
  BigFloat result = *this;
  result.precision_ = bits;
  result.trim();
  return result;
}

void BigFloat::trim() {
  while (!digits_.empty() && digits_.back() == 0) digits_.pop_back();
  const auto room = precision_ > 0 ? static_cast<std::size_t>(precision_) / digit_bits + 1 : digits_.size();
  std::size_t dropped = digits_.size() - std::min(room, digits_.size());
  while (dropped < digits_.size() && digits_[dropped] == 0) ++dropped;
  digits_.erase(digits_.begin(), digits_.begin() + static_cast<std::ptrdiff_t>(dropped));
  place_ += static_cast<int>(dropped);
  if (digits_.empty()) sign_ = place_ = 0;
}

int BigFloat::magnitude() const { return digit_bits * top() - std::countl_zero(digits_.back()) - 1; }

BigFloat::operator double() const {
  if (sign_ == 0) return 0;
  const auto from_top = [&](std::size_t k) { return k < digits_.size() ? digits_[digits_.size() - 1 - k] : 0; };
  // The leading 64 bits, with the last one set if any bit follows, round as the whole number does.
  const auto gap = static_cast<unsigned>(std::countl_zero(digits_.back()));
  const std::uint64_t third = std::uint64_t{from_top(2)} << gap;
  const bool more = static_cast<Digit>(third) != 0 || digits_.size() > 3;
  const std::uint64_t leading = (std::uint64_t{from_top(0)} << 32U | from_top(1)) << gap | third >> 32U;
  return sign_ * std::ldexp(static_cast<double>(more ? leading | 1U : leading), magnitude() - 63);
}

BigFloat::operator DoubleDouble() const {
  const auto high = static_cast<double>(*this);
  return {high, std::isfinite(high) ? static_cast<double>(*this - high) : 0};
}

std::strong_ordering operator<=>(const BigFloat& a, const BigFloat& b) {
  if (a.sign_ != b.sign_) return a.sign_ <=> b.sign_;
  std::strong_ordering size = a.top() <=> b.top();
  if (std::is_eq(size)) {
    size = std::lexicographical_compare_three_way(a.digits_.rbegin(), a.digits_.rend(), b.digits_.rbegin(),
                                                  b.digits_.rend());
  }
  return a.sign_ < 0 ? 0 <=> size : size;
}

BigFloat operator+(const BigFloat& a, const BigFloat& b) {
  const int precision = std::max(a.precision_, b.precision_);
  if (a.sign_ == 0 || b.sign_ == 0) return (a.sign_ == 0 ? b : a).with_precision(precision);
  BigFloat result;
  result.place_ = std::min(a.place_, b.place_);
  result.precision_ = precision;
  result.digits_ =
      std::vector<BigFloat::Digit>(static_cast<std::size_t>(std::max(a.top(), b.top()) - result.place_ + 1));
  const auto signed_digit = [&](const BigFloat& x, std::size_t k) {
    const std::size_t own = k - static_cast<std::size_t>(x.place_ - result.place_);
    return own < x.digits_.size() ? x.sign_ * std::int64_t{x.digits_[own]} : 0;
  };
  // As in a Sum, a borrow from above the top shows that the sign is the other one.
  for (const int sign : {a.sign_, -a.sign_}) {
    std::int64_t carried = 0;
    for (std::size_t k = 0; k < result.digits_.size(); ++k) {
      carried += sign * (signed_digit(a, k) + signed_digit(b, k));
      result.digits_[k] = static_cast<BigFloat::Digit>(carried);
      carried >>= BigFloat::digit_bits;
    }
    result.sign_ = sign;
    if (carried >= 0) break;
  }
  result.trim();
  return result;
}

BigFloat operator*(const BigFloat& a, const BigFloat& b) {
  BigFloat result;
  result.place_ = a.place_ + b.place_;
  result.sign_ = a.sign_ * b.sign_;
  result.precision_ = std::max(a.precision_, b.precision_);
  result.digits_ = std::vector<BigFloat::Digit>(a.digits_.size() + b.digits_.size());
  BigFloat::Digit* first = result.digits_.data();
  for (const std::uint64_t factor : b.digits_) {
    BigFloat::Digit* column = first++;
    std::uint64_t carried = 0;
    for (const BigFloat::Digit digit : a.digits_) {
      carried += factor * digit + *column;
      *column++ = static_cast<BigFloat::Digit>(carried);
      carried >>= BigFloat::digit_bits;
    }
    *column = static_cast<BigFloat::Digit>(carried);
  }
  result.trim();
  return result;
}

/// Newton's method for 1/b: x ← x + x(1 − bx) doubles the correct bits.
BigFloat operator/(const BigFloat& a, const BigFloat& b) {
  const int bits = std::max({a.precision_, b.precision_, least_quotient_bits});
  const BigFloat scale = BigFloat::power_of_two(-b.magnitude());
  BigFloat inverse = scale * (1 / static_cast<double>(b * scale));
  for (int correct = guessed_bits; correct < bits + guard_bits; correct *= 2) {
    inverse += inverse * (1 - b.with_precision(std::min(2 * correct, bits) + guard_bits) * inverse);
  }
  return (a * inverse).with_precision(bits);
}

/// Newton's method for 1/√a: x ← x + x(1 − ax²)/2.
BigFloat sqrt(const BigFloat& a) {
  if (a.sign_ == 0) return a;
  const int bits = std::max(a.precision_, least_quotient_bits);
  const BigFloat scale = BigFloat::power_of_two(-a.magnitude() / 2);
  BigFloat inverse = scale.with_precision(bits + guard_bits) * (1 / std::sqrt(static_cast<double>(a * scale * scale)));
  for (int correct = guessed_bits; correct < bits + guard_bits; correct *= 2) {
    inverse += inverse * (1 - a * inverse * inverse) * 0.5;
  }
  return (a * inverse).with_precision(bits);
}

}  // namespace novikoff
