#include "core/features/formula.hpp"

#include <algorithm>

namespace novikoff {
namespace {

using Kind = Formula::Operation::Kind;

double combined(Kind kind, double a, double b) {
  switch (kind) {
    case Kind::add: return a + b;
    case Kind::subtract: return a - b;
    case Kind::multiply: return a * b;
    case Kind::divide: return a / b;
    default: return b == 2 ? a * a : std::pow(a, b);
  }
}

}  // namespace

double Formula::value_at(Point x, Vector& stack) const {
  stack.clear();
  for (const Operation& step : operations) {
    if (step.kind == Kind::number) {
      stack.push_back(step.number);
    } else if (step.kind == Kind::feature) {
      stack.push_back(x[step.feature]);
    } else if (step.kind == Kind::function) {
      stack.back() = step.function(stack.back());
    } else {
      const double right = stack.back();
      stack.pop_back();
      stack.back() = combined(step.kind, stack.back(), right);
    }
  }
  return stack.back();
}

std::size_t Formula::last_feature() const {
  std::size_t last = 0;
  for (const Operation& step : operations) {
    if (step.kind == Kind::feature) last = std::max(last, step.feature + 1);
  }
  return last;
}

}  // namespace novikoff
