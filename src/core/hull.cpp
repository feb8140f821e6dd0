#include "core/hull.hpp"

#include <algorithm>

namespace novikoff {

Indices convex_hull(const Dataset& data, int label) {
  const auto position = [&](std::size_t i) { return std::pair(data.point(i)[0], data.point(i)[1]); };
  Indices sorted;
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (data.label(i) == label) sorted.push_back(i);
  }
  std::ranges::sort(sorted, {}, position);
  sorted.erase(std::ranges::unique(sorted, {}, position).begin(), sorted.end());
  if (sorted.size() < 3) return sorted;

  const auto turns_left = [&](std::size_t a, std::size_t b, std::size_t c) {
    const Point p = data.point(a);
    const Point q = data.point(b);
    const Point r = data.point(c);
    return (q[0] - p[0]) * (r[1] - p[1]) > (q[1] - p[1]) * (r[0] - p[0]);
  };
  Indices hull;
  for (int half = 0; half < 2; ++half) {  // the lower chain, then the upper
    const std::size_t base = hull.size();
    for (const std::size_t i : sorted) {
      while (hull.size() >= base + 2 && !turns_left(hull[hull.size() - 2], hull.back(), i)) hull.pop_back();
      hull.push_back(i);
    }
    hull.pop_back();
    std::ranges::reverse(sorted);
  }
  return hull;
}

}  // namespace novikoff
