#include "core/experiments/whole_points.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/numeric/big_float.hpp"
#include "core/text/decimal.hpp"

namespace novikoff {
namespace {

using Whole = WholePoints::Whole;

/// digits · 10^exponent
struct Decimal {
  std::int64_t digits = 0;
  int exponent = 0;

  /// The shortest that reads back as this double.
  static Decimal of(double value) {
    const std::string text = round_trip_text(std::abs(value));
    const std::size_t end = std::min(text.find('e'), text.size());
    Decimal result;
    if (end < text.size()) result.exponent = static_cast<int>(std::strtol(&text[end + 1], nullptr, 10));
    for (std::size_t at = 0; at < end; ++at) {
      if (text[at] != '.') result.digits = 10 * result.digits + (text[at] - '0');
      if (at > text.find('.')) --result.exponent;
    }
    if (value < 0) result.digits = -result.digits;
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
  std::vector<Decimal> decimals;
  const auto add = [&](Point x, double last, int y) {
    for (const double value : x) decimals.push_back(Decimal::of(y * value));
    if (bias) decimals.push_back(Decimal::of(y * last));
  };
  for (std::size_t i = 0; i < data.size(); ++i) add(data.point(i), 1, data.label(i));
  add(start.w, start.b, 1);

  WholePoints points;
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
  for (const Whole each : weights) values.push_back(static_cast<double>(each) / std::pow(10, decimals_));
  return values;
}

}  // namespace novikoff
