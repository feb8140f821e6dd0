#pragma once

#include <functional>

#include "core/numeric/function_ref.hpp"
#include "core/text/message.hpp"
#include "homework/exact/root.hpp"

/// Formulas, in the part of TeX that LaTeX and KaTeX share.
namespace novikoff::homework::tex {

/// In a sentence or a table's cell, these enclose a formula. All else there is plain text.
inline constexpr char opens = '\x01', closes = '\x02';
/// Stands before a number that had to be rounded. `finished` takes it out.
inline constexpr char rounded_mark = '\x03';

/// Puts the parts in place of each # of a formula.
std::string with(std::string_view pattern, std::initializer_list<std::string> parts);

/// A fraction, or its decimal where that would be too long to read.
std::string of(const Rational& value);
std::string of(const Root& root);
/// (1, 2)
std::string of(const Rationals& values);
inline std::string of(std::string finished) { return finished; }
inline std::string of(const char* finished) { return finished; }
std::string of(std::integral auto whole) { return std::to_string(whole); }

template <class... Parts>
std::string formula(std::string_view pattern, const Parts&... parts) {
  return with(pattern, {of(parts)...});
}

/// A formula for a sentence or a cell.
template <class... Parts>
std::string math(std::string_view pattern, const Parts&... parts) {
  return opens + formula(pattern, parts...) + closes;
}

/// In brackets if it is negative, to stand after an operator.
std::string operand(const Rational& value);
/// 3² + (−1)²
std::string sum_of_squares(const Rationals& values);
std::string bracketed(const std::string& formula);
/// A root, and after ≈ its decimal, unless it is a fraction.
std::string with_decimal(const Root& root);

/// The text for each index below `count`.
std::vector<std::string> each_of(std::size_t count, FunctionRef<std::string(std::size_t)> text_for);
std::string joined(const std::vector<std::string>& parts, std::string_view between);
/// The same, of the text for each item.
std::string joined(const auto& items, std::string_view between, const auto& text_for) {
  return joined(each_of(items.size(), [&](std::size_t k) { return std::invoke(text_for, items[k]); }), between);
}

/// Terms with + and − between them.
class Sum {
 public:
  /// 2×(3, 3): every factor is written, even 0 and 1, so that a reader sees where it came from.
  Sum& product(const Rational& coefficient, const std::string& factor);
  /// 2α₁: a term of 0 and a coefficient of 1 are left out.
  Sum& term(const Rational& coefficient, const std::string& symbol = {});
  /// Even if it is 0.
  Sum& number(const Rational& value);
  [[nodiscard]] std::string text() const { return text_.empty() ? "0" : text_; }

 private:
  Sum& append(const Rational& signed_as, const std::string& unsigned_term);

  std::string text_;
};

/// Where a number was rounded, the = before it, and each one after, becomes ≈.
std::string finished(std::string_view formula);
/// Breaks a formula before a relation or an operator, so that each line fits a page.
std::vector<std::string> lines_of(std::string_view formula);
/// About how many digits would take its width.
std::size_t width_of(std::string_view formula);

}  // namespace novikoff::homework::tex
