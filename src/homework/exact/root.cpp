#include "homework/exact/root.hpp"

#include <limits>

namespace novikoff::homework {
namespace {

/// whole = outside² · inside
struct Factored {
  Rational outside, inside;

  /// With every factor up to this taken out, what is left of a number of twelve digits is a square or has none.
  static constexpr std::int64_t largest_factor = 10'000;

  static Factored of(const Rational& whole) {
    if (const auto root = whole.square_root()) return {*root, 1};
    if (whole.bits() > std::numeric_limits<double>::digits) return {1, whole};
    auto rest = static_cast<std::int64_t>(whole.rounded());
    std::int64_t outside = 1;
    std::int64_t inside = 1;
    for (std::int64_t factor = 2; factor <= largest_factor && factor * factor <= rest; ++factor) {
      for (; rest % (factor * factor) == 0; rest /= factor * factor) outside *= factor;
      if (rest % factor != 0) continue;
      inside *= factor;
      rest /= factor;
    }
    const auto root = Rational(rest).square_root();
    return {outside * root.value_or(1), root ? inside : inside * rest};
  }
};

}  // namespace

Root Root::of(const Rational& square) {
  const Factored top = Factored::of(square.numerator());
  const Factored bottom = Factored::of(square.denominator());
  const Rational coefficient = top.outside / bottom.outside;
  if (top.inside == 1) return {coefficient, bottom.inside, bottom.inside != 1};
  return {coefficient / bottom.inside, top.inside * bottom.inside};
}

std::string Root::text() const {
  if (radicand == 1 || coefficient == 0) return coefficient.text();
  const Rational top = coefficient.numerator();
  const Rational bottom = coefficient.denominator();
  const std::string root = "√" + radicand.text();
  if (below) return top.text() + "/" + (bottom == 1 ? root : "(" + bottom.text() + root + ")");
  return (top == 1 ? root : top.text() + root) + (bottom == 1 ? "" : "/" + bottom.text());
}

bool is_short(std::string_view form, std::size_t digits) {
  std::size_t run = 0;
  for (const char c : form) {
    run = c >= '0' && c <= '9' ? run + 1 : 0;
    if (run > digits) return false;
  }
  return true;
}

}  // namespace novikoff::homework
