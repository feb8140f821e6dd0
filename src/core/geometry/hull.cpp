#include "core/geometry/hull.hpp"

#include <algorithm>
#include <limits>

namespace novikoff {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

struct Range {
  double low = infinity, high = -infinity;

  void include(const Range& other) {
    low = std::min(low, other.low);
    high = std::max(high, other.high);
  }
};

std::pair<double, double> position(const Dataset& data, std::size_t i) {
  return {data.point(i)[0], data.features() > 1 ? data.point(i)[1] : 0};
}

/// A point is no corner if its class has points at least as high, and points at least as low, both to its left and to
/// its right. Vertical strips tell that in linear time, and leave few points to sort.
std::array<Indices, 2> candidates(const Dataset& data) {
  Range across;
  for (std::size_t i = 0; i < data.size(); ++i) across.include({data.point(i)[0], data.point(i)[0]});
  const std::size_t strips = std::min<std::size_t>(data.size() / 8 + 1, 512);
  const double scale = static_cast<double>(strips - 1) / std::max(across.high - across.low, 1e-300);
  const auto slot = [&](std::size_t i) {
    return 2 * static_cast<std::size_t>((data.point(i)[0] - across.low) * scale) + (data.label(i) < 0 ? 1 : 0);
  };

  std::vector<Range> within(2 * strips);
  for (std::size_t i = 0; i < data.size(); ++i) {
    const double y = position(data, i).second;
    within[slot(i)].include({y, y});
  }
  std::vector<Range> left(within.size());
  std::vector<Range> right(within.size());
  for (std::size_t k = 2, back = within.size() - 3; k < within.size(); ++k, --back) {
    (left[k] = left[k - 2]).include(within[k - 2]);
    (right[back] = right[back + 2]).include(within[back + 2]);
  }

  std::array<Indices, 2> kept;
  for (std::size_t i = 0; i < data.size(); ++i) {
    const std::size_t k = slot(i);
    const double y = position(data, i).second;
    if (y > left[k].high || y > right[k].high || y < left[k].low || y < right[k].low) kept[k % 2].push_back(i);
  }
  return kept;
}

/// Andrew, 1979.
Indices monotone_chain(const Dataset& data, Indices sorted) {
  const auto at = [&](std::size_t i) { return position(data, i); };
  std::ranges::sort(sorted, {}, at);
  sorted.erase(std::ranges::unique(sorted, {}, at).begin(), sorted.end());
  if (sorted.size() < 3) return sorted;

  const auto turns_left = [&](std::size_t a, std::size_t b, std::size_t c) {
    const auto [x, y] = at(a);
    return (at(b).first - x) * (at(c).second - y) > (at(b).second - y) * (at(c).first - x);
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

}  // namespace

std::array<Indices, 2> convex_hulls(const Dataset& data) {
  std::array<Indices, 2> hulls = candidates(data);
  for (Indices& hull : hulls) hull = monotone_chain(data, std::move(hull));
  return hulls;
}

}  // namespace novikoff
