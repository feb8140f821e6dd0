#include "ui/paint/ticks.hpp"

#include <algorithm>

#include "ui/kit/text.hpp"

namespace novikoff::ui {

double round_step(double at_least) {
  const double power = std::pow(10, std::floor(std::log10(at_least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= at_least) return factor * power;
  }
  return 10 * power;
}

double snapped(double value, double step) {
  const double multiple = std::round(value / step);
  return (step >= 1 ? multiple * step : multiple / std::round(1 / step)) + 0.0;  // adding 0 turns −0 into 0
}

std::vector<double> ticks(double low, double high, double step) {
  std::vector<double> result;
  const double first = std::ceil(low / step - 1e-9);
  for (int i = 0; i < 400 && (first + i) * step <= high + 1e-9 * step; ++i) {
    result.push_back(snapped((first + i) * step, step));
  }
  return result;
}

std::string tick_label(double value, double step) {
  if (value == 0) return "0";
  const double digits = std::floor(std::log10(std::abs(value))) - std::floor(std::log10(step) + 1e-9) + 1;
  return brief(value, static_cast<int>(std::clamp(digits, 1.0, 17.0)));
}

}  // namespace novikoff::ui
