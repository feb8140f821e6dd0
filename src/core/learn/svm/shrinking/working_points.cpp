#include "core/learn/svm/shrinking/working_points.hpp"

#include <algorithm>
#include <array>

namespace novikoff {

Indices working_points(const PairSelection& all, double bias, std::size_t most) {
  const std::size_t points = all.alpha.size();
  // How far each point at a bound is pulled from it, by the direction in which its yα can move.
  const auto pull = [&](std::size_t i, bool rises) { return (rises ? 1 : -1) * (all.implied_bias[i] - bias); };
  std::array<Vector, 2> pulls;
  for (std::size_t i = 0; i < points; ++i) {
    const bool rises = all.can_rise(i);
    if (rises != all.can_fall(i)) pulls[rises ? 1 : 0].push_back(pull(i, rises));
  }
  const std::size_t free = points - pulls[0].size() - pulls[1].size();
  std::array<std::size_t, 2> wanted{};
  std::array<double, 2> least{};
  std::array<std::size_t, 2> ties{};  // how many of the points with just that pull are taken
  for (std::size_t side = 0; side < 2; ++side) {
    Vector& own = pulls[side];
    if (own.empty()) continue;
    const auto violators = static_cast<std::size_t>(std::ranges::count_if(own, [](double each) { return each > 0; }));
    wanted[side] = std::min({own.size(), most + free / 2, violators + free / 20 + 8});
    const auto last = own.begin() + static_cast<std::ptrdiff_t>(wanted[side] - 1);
    std::ranges::nth_element(own, last, std::greater());
    least[side] = *last;
    ties[side] = static_cast<std::size_t>(std::count(own.begin(), last + 1, *last));
  }

  const bool takes_all = 10 * (free + wanted[0] + wanted[1]) > 7 * points;
  Indices members;
  for (std::size_t i = 0; i < points; ++i) {
    const bool rises = all.can_rise(i);
    const std::size_t side = rises ? 1 : 0;
    if (takes_all || rises == all.can_fall(i) || pull(i, rises) > least[side]) {
      members.push_back(i);
    } else if (pull(i, rises) == least[side] && ties[side] > 0) {
      members.push_back(i);
      --ties[side];
    }
  }
  return members;
}

}  // namespace novikoff
