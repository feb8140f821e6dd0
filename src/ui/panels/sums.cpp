#include "ui/panels/sums.hpp"

#include <algorithm>

#include "ui/kit/equation.hpp"
#include "ui/kit/widgets.hpp"

namespace novikoff::ui {

void step_line(std::string_view name, Text label, const std::string& words, Text help) {
  fact(name, label, words, help, 54);
}

void append_term(std::string& sum, double coefficient, int digits, const std::string& rest) {
  if (sum.empty()) {
    sum = number(coefficient, digits) + rest;
  } else {
    sum += (coefficient < 0 ? " − " : " + ") + number(std::abs(coefficient), digits) + rest;
  }
}

std::string increment(double before, double rate, std::optional<double> factor, double after) {
  const auto [digits, equals] = Precision::of({{{{before}, {rate, factor.value_or(1)}}, after}}, usual_digits);
  return phrase("{} + {} {} {}", number(before, digits),
                number(rate, digits) + (factor ? "×" + operand(*factor, digits) : ""), equals, number(after));
}

std::string weight_update(const Vector& before, double rate, double factor, Point x, const Vector& after) {
  std::vector<Equation> coordinates;
  for (std::size_t j = 0; j < std::min(x.size(), longest_tuple); ++j) {
    coordinates.push_back({{{before[j]}, {.a = rate, .b = x[j], .d = factor}}, after[j]});
  }
  const auto [digits, equals] = Precision::of(coordinates, usual_digits);
  return phrase("{} + {}×{}×{} {} {}", tuple(before, digits), number(rate, digits), operand(factor, digits),
                tuple(x, digits), equals, tuple(after));
}

}  // namespace novikoff::ui
