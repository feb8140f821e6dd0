#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "core/model/plane.hpp"
#include "core/text/exact_forms.hpp"
#include "core/text/result.hpp"
#include "ui/kit/language.hpp"

/// Numbers and sentences as the screen shows them.
namespace novikoff::ui {

/// Of every result on the screen. The numbers that lead to one get as many more as they need.
inline constexpr int usual_digits = 4;

/// Until the end of the scope, a result that has an exact form is written as that, unless ten digits or more are asked.
class ExactNumbers {
 public:
  explicit ExactNumbers(const ExactForms* forms);
  ExactNumbers(const ExactNumbers&) = delete;
  ExactNumbers& operator=(const ExactNumbers&) = delete;
  ~ExactNumbers();

 private:
  const ExactForms* outer_;
};

/// Rounded to so many significant digits, with a true minus sign and powers of ten. Whole numbers keep up to 9 digits.
std::string number(double value, int digits = usual_digits);
/// The value that `number` shows.
double as_shown(double value, int digits);
/// The fewest digits, from `least` up, at which two numbers that differ look different.
int digits_to_tell(double a, double b, int least = usual_digits);
/// `value`, with digits enough not to pass for `other`.
std::string apart_from(double other, double value, int least = usual_digits);
/// The same as `number`, but from a million up it takes a power of ten.
std::string brief(double value, int digits);
std::string power_of_ten(int exponent);
/// In brackets if negative, to stand after an operator.
std::string operand(double value, int digits = usual_digits);
/// In brackets if it is a fraction, to stand before a variable or after a /.
std::string factor(double value, int digits = usual_digits);
/// 1,234,567
std::string count(std::uint64_t value);
/// A limit, rounded up so that it is still one.
std::string upper_limit(double value);
/// The greatest whole number within a limit.
std::string whole_limit(double value);
std::string percent(double share);
inline constexpr std::size_t longest_tuple = 4;
/// (3, 3), or its first few coordinates.
std::string tuple(Point x, int digits = usual_digits);
std::string label_text(int label);
/// "x" and 0 give x₁: screens count from 1.
std::string indexed(std::string_view symbol, std::size_t index);

/// A value that the user gave, with all of its digits: 0.1, or −1/3.
std::string typed_number(double value);
/// A number as people type it: 1.5, 1,5, −2, 3/4, 1e-3.
Result<double> parse_number(std::string_view typed);

/// Translates the pattern, and puts the parts in place of each {}. Patterns are whole sentences where they can be.
std::string phrase_of(const char* pattern, std::initializer_list<std::string> parts);

inline std::string as_text(Text text) { return text.string(); }
inline std::string as_text(double value) { return number(value); }
std::string as_text(std::unsigned_integral auto value) { return count(value); }

template <class... Parts>
std::string phrase(const char* pattern, const Parts&... parts) {
  return phrase_of(pattern, {as_text(parts)...});
}

/// A widget's name, which is the same in every language.
template <class... Parts>
std::string widget_name(const char* pattern, const Parts&... parts) {
  return Message(pattern, parts...).english();
}

/// "1 mistake", "7 mistakes"
inline std::string counted(std::uint64_t value, const char* one, const char* many) {
  return phrase(value == 1 ? one : many, value);
}

}  // namespace novikoff::ui
