#include "homework/document/tex.hpp"

#include <algorithm>
#include <cctype>

#include "core/text/decimal.hpp"

namespace novikoff::homework::tex {
namespace {

/// Of a number in a fraction. Each line of working leads to the next, so it takes longer ones than the screen does.
constexpr std::size_t most_digits = 9;
constexpr std::size_t line_width = 66;

std::string decimal(double value, int digits) {
  std::string text = decimal_text(value, digits);
  const std::size_t e = text.find('e');
  if (e == std::string::npos) return text;
  return formula(R"(# \times 10^{#})", text.substr(0, e), std::strtol(text.c_str() + e + 1, nullptr, 10));
}

std::string over(const std::string& top, const std::string& bottom) {
  return bottom == "1" ? top : formula(R"(\frac{#}{#})", top, bottom);
}

/// The place after the group that opens at `at`.
std::size_t group_end(std::string_view formula, std::size_t at) {
  for (int depth = 0; at < formula.size(); ++at) {
    if (formula[at] == '{') ++depth;
    if (formula[at] == '}' && --depth == 0) break;
  }
  return at + 1;
}

/// The places before each relation and each + or −, outside brackets and braces, and the formula's end.
std::vector<std::size_t> breaks_in(std::string_view formula) {
  std::vector<std::size_t> places;
  int depth = 0;
  for (std::size_t at = 0; at < formula.size(); ++at) {
    const std::string_view rest = formula.substr(at);
    if (rest[0] == '{' || rest.starts_with(R"(\left)")) ++depth;
    if (rest[0] == '}' || rest.starts_with(R"(\right)")) --depth;
    const auto begins = [&](const char* sign) { return rest.starts_with(sign); };
    if (depth == 0 && std::ranges::any_of(std::array{" = ", " + ", " - ", R"( \approx )", R"( \quad )"}, begins))
      places.push_back(at);
  }
  places.push_back(formula.size());
  return places;
}

}  // namespace

std::string with(std::string_view pattern, std::initializer_list<std::string> parts) {
  std::string text;
  const std::string* part = parts.begin();
  for (const char c : pattern) c == '#' ? text += * part++ : text += c;
  return text;
}

std::string of(const Rational& value) {
  if (!is_short(value.text(), most_digits)) return rounded_mark + decimal(value.rounded(), 9);
  return (value.sign() < 0 ? "-" : "") + over(value.abs().numerator().text(), value.denominator().text());
}

std::string of(const Root& root) {
  if (root.radicand == 1 || root.coefficient == 0) return of(root.coefficient);
  if (!is_short(root.text(), most_digits)) return rounded_mark + decimal(root.rounded(), 9);
  const auto times_root = [&](const Rational& whole, bool with_root) {
    return with_root ? formula(R"(#\sqrt{#})", whole == 1 ? "" : whole.text(), root.radicand) : whole.text();
  };
  return over(times_root(root.coefficient.numerator(), !root.below),
              times_root(root.coefficient.denominator(), root.below));
}

std::string of(const Rationals& values) {
  return bracketed(joined(values, ", ", [](const Rational& each) { return of(each); }));
}

std::string bracketed(const std::string& formula) {
  return formula.contains(R"(\frac)") && width_of(formula) < line_width - 16 ? R"(\left()" + formula + R"(\right))"
                                                                             : "(" + formula + ")";
}

std::string operand(const Rational& value) { return value.sign() < 0 ? bracketed(of(value)) : of(value); }

std::string sum_of_squares(const Rationals& values) {
  return joined(values, " + ", [](const Rational& each) {
    const std::string base = of(each);
    return (base.find_first_not_of("0123456789") == std::string::npos ? base : bracketed(base)) + "^2";
  });
}

std::string with_decimal(const Root& root) {
  const std::string text = of(root);
  return text.contains(R"(\sqrt)") ? text + R"( \approx )" + decimal(root.rounded(), 4) : text;
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
  std::string text;
  for (const std::string& part : parts) text.append(&part == parts.data() ? "" : between).append(part);
  return text;
}

std::vector<std::string> each_of(std::size_t count, FunctionRef<std::string(std::size_t)> text_for) {
  std::vector<std::string> texts(count);
  for (std::size_t k = 0; k < count; ++k) texts[k] = text_for(k);
  return texts;
}

Sum& Sum::append(const Rational& signed_as, const std::string& unsigned_term) {
  if (signed_as.sign() < 0) text_ += text_.empty() ? "-" : " - ";
  if (signed_as.sign() >= 0 && !text_.empty()) text_ += " + ";
  text_ += unsigned_term;
  return *this;
}

Sum& Sum::product(const Rational& coefficient, const std::string& factor) {
  return append(coefficient, of(coefficient.abs()) + R"( \times )" + factor);
}

Sum& Sum::term(const Rational& coefficient, const std::string& symbol) {
  if (coefficient.sign() == 0) return *this;
  return append(coefficient, coefficient.abs() == 1 && !symbol.empty() ? symbol : of(coefficient.abs()) + symbol);
}

Sum& Sum::number(const Rational& value) { return append(value, of(value.abs())); }

std::string finished(std::string_view formula) {
  std::string text(formula);
  const std::size_t first = text.find(rounded_mark);
  if (first == std::string::npos) return text;
  std::size_t at = text.rfind(" = ", first);
  for (at = text.find(" = ", at == std::string::npos ? 0 : at); at != std::string::npos; at = text.find(" = ", at))
    text.replace(at, 3, R"( \approx )");
  std::erase(text, rounded_mark);
  return text;
}

std::size_t width_of(std::string_view formula) {
  std::size_t width = 0;
  for (std::size_t at = 0; at < formula.size();) {
    const std::string_view rest = formula.substr(at);
    if (rest.starts_with(R"(\frac)")) {
      const std::size_t middle = group_end(rest, 5);
      const std::size_t end = group_end(rest, middle);
      width += 1 + std::max(width_of(rest.substr(5, middle - 5)), width_of(rest.substr(middle, end - middle)));
      at += end;
    } else if (rest[0] == '\\') {
      width += rest.starts_with(R"(\left)") || rest.starts_with(R"(\right)") ? 0U : 1U;
      for (++at; at < formula.size() && std::isalpha(formula[at]) != 0;) ++at;
    } else {
      width += std::string_view("{}_^").contains(rest[0]) ? 0U : 1U;
      ++at;
    }
  }
  return width;
}

std::vector<std::string> lines_of(std::string_view formula) {
  if (formula.contains(R"(\begin)")) return {std::string(formula)};
  std::vector<std::string> lines;
  std::size_t start = 0;
  std::size_t last = 0;
  std::size_t last_relation = 0;
  for (const std::size_t place : breaks_in(formula)) {
    while (last > start && width_of(formula.substr(start, place - start)) > line_width - (lines.empty() ? 0 : 4)) {
      // A break at a relation keeps a sum whole, and is worth a shorter line.
      const bool worth_it = last_relation > start && width_of(formula.substr(start, last_relation - start)) > 12;
      const std::size_t end = worth_it ? last_relation : last;
      lines.emplace_back(formula.substr(start, end - start));
      start = end;
    }
    last = place;
    if (place + 1 < formula.size() && formula[place + 1] != '+' && formula[place + 1] != '-') last_relation = place;
  }
  lines.emplace_back(formula.substr(start));
  return lines;
}

}  // namespace novikoff::homework::tex
