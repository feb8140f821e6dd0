#include "core/classify/classifier.hpp"

#include <algorithm>
#include <limits>

namespace novikoff {

Decision Classifier::decide(Point x, double unseen) const {
  const Vector mapped = feature_map(x);
  if (!feature_map.formulas().empty()) unseen = 0;  // no formula names a feature that the training points lacked
  Vector scores;
  scores.reserve(models.size());
  for (const Model& model : models) scores.push_back(model.score(mapped, unseen));
  return decide_by(std::move(scores));
}

Decision Classifier::decide(const Dataset& points, std::size_t i, double unseen) const {
  Vector x(std::from_range, points.point(i));
  for (std::size_t j = 0; j < fill.size(); ++j) {
    if (points.is_missing(i, j)) x[j] = fill[j];
  }
  return decide(x, unseen);
}

Decision Classifier::decide_by(Vector scores) const {
  constexpr double absent = -std::numeric_limits<double>::infinity();
  Vector sums(classes, absent);
  Vector votes(classes);
  const auto add = [&](std::size_t c, double score) { sums[c] = (sums[c] == absent ? 0 : sums[c]) + score; };
  for (std::size_t p = 0; p < problems.size(); ++p) {
    const auto& [positive, negative] = problems[p];
    add(positive, scores[p]);
    if (!negative) continue;
    add(*negative, -scores[p]);
    ++votes[sign(scores[p]) > 0 ? positive : *negative];
  }
  const bool voted = !problems.empty() && problems.front().negative;
  const Vector& ranked = voted ? votes : sums;
  const auto winner = static_cast<std::size_t>(std::ranges::max_element(ranked) - ranked.begin());
  for (std::size_t c = 0; c < classes && voted && problems.size() > 1; ++c) {
    if (sums[c] != absent) sums[c] = votes[c] + sums[c] / (3 * (std::abs(sums[c]) + 1));
  }
  return {winner, std::move(scores), std::move(sums)};
}

std::uint64_t Classifier::cost() const {
  std::uint64_t units = 200 + 4 * classes + feature_map.cost();
  for (const Model& model : models) units += model.cost() + 8;
  return units;
}

}  // namespace novikoff
