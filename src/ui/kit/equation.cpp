#include "ui/kit/equation.hpp"

#include <algorithm>

#include "ui/kit/text.hpp"

namespace novikoff::ui {
namespace {

/// Past this, a double's digits begin to differ from the decimal that was typed.
constexpr int most_digits = 14;

bool adds_up(const Equation& equation, int digits, int result_digits) {
  double sum = 0;
  double size = 0;
  for (const auto& [a, b, c, d] : equation.terms) {
    const double term = as_shown(a, digits) * as_shown(b, digits) * as_shown(d, digits) / as_shown(c, digits);
    sum += term;
    size += std::abs(term);
  }
  if (!std::isfinite(size) || !std::isfinite(equation.result)) return true;
  if (std::abs(sum) <= 1e-15 * size) sum = 0;  // as it is on paper
  const double shown = as_shown(equation.result, result_digits);
  if (shown == 0) return sum == 0;
  double unit = std::pow(10, std::floor(std::log10(std::abs(shown))) + 1 - result_digits);
  if (std::abs(shown) < 1e9) unit = std::min(unit, 1.0);
  return std::abs(sum - shown) <= unit;
}

}  // namespace

Precision Precision::of(const std::vector<Equation>& equations, int result_digits) {
  for (int digits = result_digits; digits <= most_digits; ++digits) {
    const auto holds = [&](const Equation& each) { return adds_up(each, digits, result_digits); };
    if (std::ranges::all_of(equations, holds)) return {digits};
  }
  return {result_digits, "≈"};
}

}  // namespace novikoff::ui
