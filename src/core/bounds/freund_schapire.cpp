#include "core/bounds/freund_schapire.hpp"

#include <algorithm>

#include "core/bounds/squared_hinge.hpp"
#include "core/numeric/products.hpp"

namespace novikoff {

double SoftBound::deviation(Point corrections) const {
  double sum = 0;
  for (std::size_t i = 0; i < corrections.size(); ++i) {
    sum += corrections[i] * square(std::max(0.0, 1 - margins[i] / gamma));
  }
  return gamma * std::sqrt(sum);
}

double SoftBound::limit(Point corrections) const {
  constexpr double rounding = 1 + 1e-12;  // keeps the result above the true one
  return rounding * square((radius.length + deviation(corrections)) / gamma);
}

Task<SoftBound> SoftBoundSolver::solve(SharedData data, bool bias) {
  // C: how often a point on the wrong side is expected to be corrected.
  constexpr double expected_corrections = 10;
  SoftBound bound{co_await Radius::measure(*data, bias)};
  Plane v{Vector(data->features())};
  if (bound.radius.squared.hi >= 1 / square(limits::magnitude)) {
    v = co_await least_squared_hinge(*data, bias, bound.radius.squared.hi / expected_corrections);
  }
  if (norm(v.augmented()) == 0) v.w[0] = 1;
  const double length = norm(v.augmented());
  bound.separator = v.scaled(1 / length);
  // On data such as XOR v is near 0. No point has a margin beyond R, so a larger γ would mean nothing.
  bound.gamma = bound.radius.length > 0 ? std::min(1 / length, bound.radius.length) : 1;

  bound.margins.resize(data->size());
  co_await in_blocks(data->size(), data->features() + 2, [&](std::size_t first, std::size_t last) {
    const std::span margins = std::span(bound.margins).subspan(first, last - first);
    dots(bound.separator.w, data->rows(first, last), margins);
    for (std::size_t k = 0; k < margins.size(); ++k)
      margins[k] = data->label(first + k) * (margins[k] + bound.separator.b);
  });
  co_return bound;
}

}  // namespace novikoff
