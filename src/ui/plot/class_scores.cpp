#include "ui/plot/class_scores.hpp"

#include "ui/plot/motion.hpp"
#include "ui/run_facts.hpp"

namespace novikoff::ui {
namespace {

HalfSpace lead_of(const ClassScore& own, const ClassScore& other) {
  return {own.f.normal - other.f.normal, own.f.offset - other.f.offset};
}

/// Three classes can tie along a whole border, as after the first update. Rounding must not then cut it short.
HalfSpace with_rounding_allowed(HalfSpace side, const Corners& corners) {
  double reach = 0;
  for (const Vec3 corner : corners) reach = std::max(reach, corner.length());
  side.offset += 1e-13 * (side.normal.length() * reach + std::abs(side.offset));
  return side;
}

}  // namespace

ClassScores class_scores_of(const Context& ui, std::span<const Plane> planes, InPicture in_picture) {
  ClassScores scores;
  for (const std::size_t c : competing_classes(ui.analysis())) {
    const std::optional<HalfSpace> f = in_picture(planes[c]);
    if (!f) return {};
    scores.push_back({c, *f});
  }
  return scores;
}

ClassScores class_scores_of(const Context& ui, float arrived, InPicture in_picture) {
  const ClassWeights& weights = ui.run()->metrics().snapshot.classes;
  std::vector<Plane> planes(weights.after.size());
  for (std::size_t c = 0; c < planes.size(); ++c) planes[c] = on_its_way(weights.before[c], weights.after[c], arrived);
  return class_scores_of(ui, planes, in_picture);
}

Corners region_of(const ClassScores& scores, const ClassScore& own, Corners within) {
  for (const ClassScore& other : scores) {
    const HalfSpace lead = lead_of(own, other);
    if (other.of_class < own.of_class && lead.normal == Vec3() && lead.offset == 0) return {};
    within = clipped(within, lead);
  }
  return within;
}

void for_each_border(const ClassScores& scores, FunctionRef<Corners(const HalfSpace&)> section,
                     FunctionRef<void(const Corners&, const HalfSpace&)> take) {
  for (std::size_t c = 0; c < scores.size(); ++c) {
    for (std::size_t r = 0; r < c; ++r) {
      const HalfSpace tie = lead_of(scores[c], scores[r]);
      if (tie.normal == Vec3()) continue;
      Corners border = section(tie);
      for (std::size_t other = 0; other < scores.size() && !border.empty(); ++other) {
        if (other != c && other != r)
          border = clipped(border, with_rounding_allowed(lead_of(scores[c], scores[other]), border));
      }
      if (border.size() >= 2) take(border, tie);
    }
  }
}

Rivalry rivalry_at(const Context& ui, std::size_t point) {
  const std::vector<Model>& weights = ui.run()->metrics().snapshot.classes.after;
  const Vector x = ui.feature_map()(ui.scene().data->point(point));
  const std::size_t own = ui.scene().data->class_of(point);
  std::optional<Rivalry> closest;
  for (const std::size_t c : competing_classes(ui.analysis())) {
    const double lead = weights[own].score(x) - weights[c].score(x);
    if (c != own && (!closest || lead < closest->lead)) closest = {c, lead};
  }
  return closest.value_or(Rivalry{own});
}

}  // namespace novikoff::ui
