#include "ui/plot/slacks.hpp"

#include <algorithm>

namespace novikoff::ui {

LargestSlacks LargestSlacks::of(const Dataset& train, Point scores, double tolerance, std::size_t most) {
  const auto slack_at = [&](std::size_t i) { return 1 - train.label(i) * scores[i]; };
  LargestSlacks found;
  Indices& points = found.points;
  double to_beat = tolerance;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const double slack = slack_at(i);
    found.count += static_cast<std::size_t>(slack > tolerance);
    if (!(slack > to_beat)) continue;
    points.insert(std::ranges::upper_bound(points, slack, std::greater(), slack_at), i);
    if (points.size() > most) points.pop_back();
    if (points.size() == most) to_beat = slack_at(points.back());
  }
  return found;
}

}  // namespace novikoff::ui
