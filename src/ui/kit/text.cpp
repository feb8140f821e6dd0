#include "ui/kit/text.hpp"

#include <array>
#include <cstdlib>
#include <optional>

#include "core/text/decimal.hpp"
#include "ui/kit/language.hpp"

namespace novikoff::ui {
namespace {

using Digits = std::array<std::string_view, 10>;
constexpr Digits superscripts{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
constexpr Digits subscripts{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};

std::string in_digits(std::size_t value, const Digits& digits) {
  std::string result;
  for (const char digit : std::to_string(value)) result += digits[static_cast<std::size_t>(digit - '0')];
  return result;
}

int with_whole_part(double value, int digits) {
  return value >= 1 && value < 1e9 ? std::max(digits, static_cast<int>(std::log10(value + 0.5)) + 1) : digits;
}

/// The value is positive and finite.
std::string typeset(double value, int digits) {
  std::string text = decimal_text(value, digits);
  const auto e = text.find('e');
  if (e == std::string::npos) return text;
  const std::string mantissa = text.substr(0, e);
  const std::string power = power_of_ten(static_cast<int>(std::strtol(text.c_str() + e + 1, nullptr, 10)));
  return mantissa == "1" ? power : mantissa + "×" + power;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
}

std::optional<double> decimal(const std::string& text) {
  if (text.find_first_not_of("0123456789+-.eE ") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (end == text.c_str() || std::string_view(end).find_first_not_of(' ') != std::string::npos) return std::nullopt;
  return value;
}

/// 1,500 is fifteen hundred to some and one and a half to others.
bool comma_is_ambiguous(const std::string& text) {
  const auto comma = text.find(',');
  if (comma == std::string::npos || text.find_first_of("123456789") > comma) return false;
  return std::min(text.find_first_not_of("0123456789", comma + 1), text.size()) == comma + 4;
}

}  // namespace

std::string number(double value, int digits) {
  if (std::isnan(value)) return "NaN";  // a bug, so it is not disguised
  if (value < 0) return "−" + number(-value, digits);
  if (value == 0) return "0";
  if (std::isinf(value)) return "∞";
  return typeset(value, with_whole_part(value, digits));
}

double as_shown(double value, int digits) { return rounded_to_digits(value, with_whole_part(std::abs(value), digits)); }

int digits_to_tell(double a, double b, int least) {
  int digits = least;
  while (a != b && digits < 17 && as_shown(a, digits) == as_shown(b, digits)) ++digits;
  return digits;
}

std::string apart_from(double other, double value, int least) {
  return number(value, digits_to_tell(value, other, least));
}

std::string brief(double value, int digits) {
  if (!std::isfinite(value) || std::abs(value) < 1e6) return number(value, digits);
  return (value < 0 ? "−" : "") + typeset(std::abs(value), digits);
}

std::string power_of_ten(int exponent) {
  return (exponent < 0 ? "10⁻" : "10") + in_digits(static_cast<std::size_t>(std::abs(exponent)), superscripts);
}

std::string operand(double value, int digits) {
  return value < 0 ? "(" + number(value, digits) + ")" : number(value, digits);
}

std::string count(std::uint64_t value) {
  std::string text = std::to_string(value);
  for (std::size_t at = text.size(); at > 3; at -= 3) text.insert(at - 3, ",");
  return text;
}

std::string upper_limit(double value) {
  if (value <= 0 || !std::isfinite(value)) return number(value);
  if (value >= 1000 && value < 1e9) return count(static_cast<std::uint64_t>(std::ceil(value)));
  const double rounded = rounded_to_digits(value, 4);
  return number(rounded >= value ? rounded : rounded + std::pow(10, std::floor(std::log10(value)) - 3));
}

std::string whole_limit(double value) { return upper_limit(std::floor(value)); }

std::string percent(double share) {
  int digits = 3;
  while (share < 1 && digits < 17 && number(100 * share, digits) == "100") ++digits;  // 100% means all
  return number(100 * share, digits) + "%";
}

std::string tuple(Point x, int digits) {
  std::string text = "(";
  for (std::size_t j = 0; j < std::min(x.size(), longest_tuple); ++j)
    text += (j > 0 ? ", " : "") + number(x[j], digits);
  return text + (x.size() > longest_tuple ? ", …)" : ")");
}

std::string label_text(int label) { return label > 0 ? "+1" : "−1"; }

std::string indexed(std::string_view symbol, std::size_t index) {
  return std::string(symbol) + in_digits(index + 1, subscripts);
}

std::string exact_text(double value) { return value == 0 ? "0" : round_trip_text(value); }

Result<double> parse_number(std::string_view typed) {
  std::string text(typed);
  // A Chinese or Japanese keyboard types full-width forms, each of three bytes.
  constexpr std::string_view wide = "０１２３４５６７８９＋－−–．。，／ｅＥ　";
  constexpr std::string_view plain = "0123456789+---..,/eE ";
  for (std::size_t k = 0; k < plain.size(); ++k) replace_all(text, wide.substr(3 * k, 3), plain.substr(k, 1));
  if (comma_is_ambiguous(text)) {
    return fail(ErrorCode::data, {"“{}” can be read two ways. Leave out the comma, or use a point.", typed});
  }
  replace_all(text, ",", ".");
  const auto slash = text.find('/');
  const auto top = decimal(text.substr(0, slash));
  const auto bottom = slash == std::string::npos ? 1.0 : decimal(text.substr(slash + 1));
  if (!top || !bottom) return fail(ErrorCode::data, {"“{}” is not a number.", typed});
  if (!std::isfinite(*top / *bottom)) return fail(ErrorCode::data, {"“{}” is not a finite number.", typed});
  return *top / *bottom;
}

std::string phrase_of(const char* pattern, std::initializer_list<std::string> parts) {
  return filled(Text(pattern), {parts.begin(), parts.size()});
}

}  // namespace novikoff::ui
