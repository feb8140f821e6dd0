#include "core/experiments/whole_points.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "core/numeric/big_float.hpp"
#include "core/text/decimal.hpp"
#include "core/text/fraction.hpp"

namespace novikoff {
namespace {

using Whole = WholePoints::Whole;

/// Times one more denominator, it still fits 64 bits.
constexpr std::int64_t largest_denominator = 1'000'000'000'000;

/// digits · 10^exponent
struct Decimal {
  Whole digits = 0;
  int exponent = 0;

  /// What the double stands for, times a multiple of its denominator if it is a `TypedFraction`.
  static Decimal of(double value, std::int64_t multiple) {
    if (const auto fraction = TypedFraction::of(value))
      return {Whole{fraction->numerator} * (multiple / fraction->denominator)};
    const std::string text = round_trip_text(std::abs(value));
    const std::size_t end = std::min(text.find('e'), text.size());
    Decimal result;
    if (end < text.size()) result.exponent = static_cast<int>(std::strtol(&text[end + 1], nullptr, 10));
    for (std::size_t at = 0; at < end; ++at) {
      if (text[at] != '.') result.digits = 10 * result.digits + (text[at] - '0');
      if (at > text.find('.')) --result.exponent;
    }
    result.digits *= value < 0 ? -multiple : multiple;
    return result;
  }
};

BigFloat exactly(Whole value) {
  BigFloat sum;
  while (value != 0) {
    const auto leading = static_cast<double>(value);
    sum += leading;
    value -= static_cast<Whole>(leading);
  }
  return sum;
}

}  // namespace

std::optional<WholePoints> WholePoints::of(const Dataset& data, const Plane& start, bool bias) {
  Vector values;
  const auto add = [&](Point x, double last, int y) {
    for (const double value : x) values.push_back(y * value);
    if (bias) values.push_back(y * last);
  };
  for (std::size_t i = 0; i < data.size(); ++i) add(data.point(i), 1, data.label(i));
  add(start.w, start.b, 1);

  WholePoints points;
  for (const double value : values) {
    if (const auto fraction = TypedFraction::of(value))
      points.denominator_ = std::lcm(points.denominator_, fraction->denominator);
    if (points.denominator_ > largest_denominator) return std::nullopt;
  }
  std::vector<Decimal> decimals;
  for (const double value : values) decimals.push_back(Decimal::of(value, points.denominator_));
  points.dimensions_ = data.features() + (bias ? 1 : 0);
  const auto zeros_last = [](const Decimal& each) { return std::pair(each.digits == 0, each.exponent); };
  points.decimals_ = -std::ranges::min(decimals, {}, zeros_last).exponent;
  for (const auto [digits, exponent] : decimals) {
    const int zeros = digits == 0 ? 0 : exponent + points.decimals_;
    if (std::abs(static_cast<double>(digits)) >= std::pow(10, most_digits - zeros)) return std::nullopt;
    Whole value = digits;
    for (int k = 0; k < zeros; ++k) value *= 10;
    points.values_.push_back(value);
    points.rounded_.push_back(static_cast<double>(value));
  }
  return points;
}

bool WholePoints::is_mistake(std::size_t i, std::span<const Whole> weights, Point rounded) const {
  double score = 0;
  double size = 0;
  for (std::size_t j = 0; j < dimensions_; ++j) {
    const double term = rounded_[i * dimensions_ + j] * rounded[j];
    score += term;
    size += std::abs(term);
  }
  const bool unrounded = size < 0x1p53;
  if (unrounded || std::abs(score) > size * static_cast<double>(dimensions_ + 4) * epsilon<double>) return score <= 0;
  BigFloat::Sum sum;
  for (std::size_t j = 0; j < dimensions_; ++j) sum.add(exactly(point(i)[j]), exactly(weights[j]));
  return sum.value() <= 0;
}

Vector WholePoints::unscaled(std::span<const Whole> weights) const {
  Vector values;
  for (const Whole each : weights)
    values.push_back(static_cast<double>(each) / std::pow(10, decimals_) / static_cast<double>(denominator_));
  return values;
}

}  // namespace novikoff
