#include "core/geometry/lines.hpp"

#include <algorithm>

#include "core/model/metrics.hpp"

namespace novikoff {

Plane line_through(Point a, Point b, const Dataset& data) {
  Plane line{{a[1] - b[1], b[0] - a[0]}};
  const double length = norm(line.w);
  if (length == 0) return line;
  line = line.scaled(1 / length);
  line.b = -dot(line.w, a);
  if (data.empty()) return line;
  const auto [least, most] = std::ranges::minmax(Margins::of(data, line).functional);
  return least >= -most ? line : line.scaled(-1);
}

Vector foot_on(const Plane& plane, Point x, double level) {
  const double length = norm(plane.w);
  Vector foot(x.begin(), x.end());
  add_scaled(foot, (level - plane.score(x)) / length / length, plane.w);
  return foot;
}

}  // namespace novikoff
