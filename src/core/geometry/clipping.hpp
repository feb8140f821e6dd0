#pragma once

#include <cmath>
#include <vector>

namespace novikoff {

/// Where a linear function with these values at a and b is 0, measured from the nearer end.
template <class Corner>
Corner zero_between(Corner a, double at_a, Corner b, double at_b) {
  return std::abs(at_a) <= std::abs(at_b) ? a + (b - a) * (at_a / (at_a - at_b)) : b + (a - b) * (at_b / (at_b - at_a));
}

/// The part of a convex polygon where a linear function is at least 0 (Sutherland and Hodgman, 1974). Two corners are a
/// segment.
template <class Corner, class Linear>
std::vector<Corner> clipped(const std::vector<Corner>& corners, const Linear& side) {
  std::vector<Corner> kept;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Corner a = corners[i];
    const Corner b = corners[(i + 1) % corners.size()];
    const bool goes_back = corners.size() == 2 && i == 1;
    if (side(a) >= 0) kept.push_back(a);
    if ((side(a) >= 0) != (side(b) >= 0) && !goes_back) kept.push_back(zero_between(a, side(a), b, side(b)));
  }
  return kept;
}

}  // namespace novikoff
