#include "ui/kit/text.hpp"

#include <array>
#include <cstdlib>
#include <optional>
#include <utility>

#include "core/text/decimal.hpp"
#include "core/text/fraction.hpp"
#include "core/text/typing.hpp"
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

std::optional<double> decimal(const std::string& text) {
  if (text.find_first_not_of("0123456789+-.eE ") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (end == text.c_str() || std::string_view(end).find_first_not_of(' ') != std::string::npos) return std::nullopt;
  return value;
}

const ExactForms* forms_in_use = nullptr;

const std::string* exact_form(double value) {
  return forms_in_use != nullptr && value != std::floor(value) ? forms_in_use->find(value) : nullptr;
}

}  // namespace

ExactNumbers::ExactNumbers(const ExactForms* forms) : outer_(std::exchange(forms_in_use, forms)) {}
ExactNumbers::~ExactNumbers() { forms_in_use = outer_; }

std::string number(double value, int digits) {
  if (std::isnan(value)) return "NaN";  // a bug, so it is not disguised
  if (const std::string* form = digits < 10 ? exact_form(value) : nullptr)
    return value < 0 && *form != "0" ? "−" + *form : *form;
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

std::string factor(double value, int digits) {
  const std::string text = number(value, digits);
  return text.contains('/') ? "(" + text + ")" : text;
}

std::string count(std::uint64_t value) { return grouped_text(value); }

std::string upper_limit(double value) {
  if (value <= 0 || !std::isfinite(value) || exact_form(value) != nullptr) return number(value);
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

std::string typed_number(double value) {
  if (!TypedFraction::of(value)) return number(value, 15);
  return (value < 0 ? "−" : "") + typed_text(std::abs(value));
}

Result<double> parse_number(std::string_view typed) {
  std::string text = half_width(typed);
  if (auto clear = read_decimal_comma(text, typed); !clear) return std::unexpected(clear.error());
  const auto slash = text.find('/');
  const auto top = decimal(text.substr(0, slash));
  const auto bottom = slash == std::string::npos ? 1.0 : decimal(text.substr(slash + 1));
  if (!top || !bottom) return fail(ErrorCode::data, {"“{}” is not a number.", typed});
  if (!std::isfinite(*top / *bottom)) return fail(ErrorCode::data, {"“{}” is not a finite number.", typed});
  return *top / *bottom;
}

std::string phrase_of(const char* pattern, std::initializer_list<std::string> parts) {
  // A Chinese full stop has the space between two sentences in it.
  if (std::string_view(pattern) == "{} {}" && parts.begin()->ends_with("。")) pattern = "{}{}";
  return filled(Text(pattern), {parts.begin(), parts.size()});
}

}  // namespace novikoff::ui
