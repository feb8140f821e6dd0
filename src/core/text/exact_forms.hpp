#pragma once

#include <cmath>
#include <map>
#include <string>

namespace novikoff {

/// The fractions and roots that a scene's results are, by the doubles that the solvers give for them. Each was worked
/// out in rationals and checked. Nothing here makes a fraction from a double.
class ExactForms {
 public:
  /// `form` has no sign. The first for a value stays.
  void add(double value, std::string form) { forms_.try_emplace(std::abs(value), std::move(form)); }

  /// The form of |value|, or null. The same result, summed in another order, may differ in its last bits.
  [[nodiscard]] const std::string* find(double value) const {
    constexpr double rounding = 1e-14;
    const auto found = forms_.lower_bound(std::abs(value) * (1 - rounding));
    return found != forms_.end() && found->first <= std::abs(value) * (1 + rounding) ? &found->second : nullptr;
  }
  [[nodiscard]] const std::map<double, std::string>& all() const { return forms_; }

 private:
  std::map<double, std::string> forms_;
};

}  // namespace novikoff
