#include "core/experiments/disagreement.hpp"

#include <algorithm>

namespace novikoff {

Disagreement Disagreement::of(const Target& target, const Plane& line) {
  // With w = 0 there is no boundary, and sign(b) is predicted everywhere.
  const bool constant = line.w[0] == 0 && line.w[1] == 0;
  const Plane model = constant ? Plane{line.w, static_cast<double>(sign(line.b))} : line;
  Disagreement result;
  double whole = 0;
  for (const Polygon& part : target.region) {
    whole += area_of(part);
    for (const double side : {1.0, -1.0}) {
      Polygon wedge = positive_part(positive_part(part, target.line.scaled(side)), model.scaled(-side));
      const double area = area_of(wedge);
      // A line and itself leave a sliver of rounding.
      if (area <= 1e-15 * area_of(part)) continue;
      result.area += area;
      result.polygons.push_back(std::move(wedge));
    }
  }
  result.share = std::min(1.0, result.area / whole);
  if (target.uniform) result.error = target.noise + (1 - 2 * target.noise) * result.share;
  return result;
}

std::optional<Plane> plane_in_x(const Model& model, const FeatureMap& fitted) {
  if (!fitted.formulas().empty()) return {};
  std::optional<Plane> plane = model.plane();
  const auto& scaling = fitted.scaling();
  if (!plane || !scaling) return plane;
  for (std::size_t j = 0; j < plane->w.size(); ++j) plane->w[j] /= scaling->scale[j];
  plane->b -= dot(plane->w, scaling->shift);
  return plane;
}

}  // namespace novikoff
