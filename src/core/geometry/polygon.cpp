#include "core/geometry/polygon.hpp"

#include <algorithm>

#include "core/geometry/clipping.hpp"

namespace novikoff {
namespace {

struct Corner : std::array<double, 2> {
  friend Corner operator+(Corner a, Corner b) { return {a[0] + b[0], a[1] + b[1]}; }
  friend Corner operator-(Corner a, Corner b) { return {a[0] - b[0], a[1] - b[1]}; }
  friend Corner operator*(Corner a, double factor) { return {a[0] * factor, a[1] * factor}; }
};

}  // namespace

double area_of(const Polygon& polygon) {
  // A fan of triangles from the first corner, which keeps its digits far from the origin.
  double twice = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) {
    const Corner a = Corner{polygon[i - 1]} - Corner{polygon[0]};
    const Corner b = Corner{polygon[i]} - Corner{polygon[0]};
    twice += a[0] * b[1] - a[1] * b[0];
  }
  return twice / 2;
}

Polygon positive_part(const Polygon& polygon, const Plane& line) {
  std::vector<Corner> corners;
  corners.reserve(polygon.size());
  for (const auto& corner : polygon) corners.push_back({corner});
  corners = clipped(corners, [&](const Corner& corner) { return line.score(corner); });
  Polygon part(corners.begin(), corners.end());
  // A corner on the line comes twice.
  part.erase(std::ranges::unique(part).begin(), part.end());
  if (part.size() > 1 && part.front() == part.back()) part.pop_back();
  return part;
}

}  // namespace novikoff
