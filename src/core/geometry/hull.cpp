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
/// its right. Vertical strips of some `witnesses` tell that in constant time.
class Surround {
 public:
  Surround(const Dataset& data, const Indices& witnesses)
      : data_(data), strips_(std::min<std::size_t>(witnesses.size() / 8 + 1, 512)), inner_(2 * strips_) {
    for (const std::size_t i : witnesses) across_.include({data.point(i)[0], data.point(i)[0]});
    scale_ = static_cast<double>(strips_ - 1) / std::max(across_.high - across_.low, 1e-300);
    std::vector<Range> within(inner_.size());
    for (const std::size_t i : witnesses) {
      const double y = position(data, i).second;
      within[slot(i)].include({y, y});
    }
    std::vector<Range> left(within.size());
    std::vector<Range> right(within.size());
    for (std::size_t k = 2, back = within.size() - 3; k < within.size(); ++k, --back) {
      (left[k] = left[k - 2]).include(within[k - 2]);
      (right[back] = right[back + 2]).include(within[back + 2]);
    }
    for (std::size_t k = 0; k < inner_.size(); ++k)
      inner_[k] = {std::max(left[k].low, right[k].low), std::min(left[k].high, right[k].high)};
  }

  [[nodiscard]] bool holds(std::size_t i) const {
    const auto [x, y] = position(data_, i);
    if (x < across_.low || x > across_.high) return false;
    const Range& inner = inner_[slot(i)];
    return y >= inner.low && y <= inner.high;
  }

 private:
  [[nodiscard]] std::size_t slot(std::size_t i) const {
    return 2 * static_cast<std::size_t>((data_.point(i)[0] - across_.low) * scale_) + (data_.label(i) < 0 ? 1 : 0);
  }

  const Dataset& data_;
  std::size_t strips_;
  std::vector<Range> inner_;  ///< for each strip and class, the heights that are surrounded
  Range across_;
  double scale_ = 0;
};

/// Few points are left to sort. Of many, a sample rules out most in a single pass, and the rest then sift each other.
std::array<Indices, 2> candidates(const Dataset& data) {
  Indices sample;
  for (std::size_t i = 0; i < data.size(); i += 1 + data.size() / 10'000) sample.push_back(i);
  const Surround rough(data, sample);
  Indices rest;
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (!rough.holds(i)) rest.push_back(i);
  }
  const Surround close(data, rest);
  std::array<Indices, 2> kept;
  for (const std::size_t i : rest) {
    if (sample.size() == data.size() || !close.holds(i)) kept[data.label(i) < 0 ? 1 : 0].push_back(i);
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
