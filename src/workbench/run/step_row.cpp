#include "workbench/run/step_row.hpp"

namespace novikoff {

StepRow StepRow::of(const Snapshot& now, std::size_t points) {
  const Model& model = now.working;
  StepRow row{now.progress, now.step, model.plane().value_or(Plane{{}, model.bias()})};
  row.factor = now.factor;
  row.squared_losses = now.squared_losses;
  row.rival = now.classes.rival;
  for (const Model& each : now.classes.after) row.planes.push_back(*each.plane());
  if (points <= most_alphas) row.alphas = model.alphas();
  if (const auto* visit = std::get_if<Visit>(&now.step); visit != nullptr && model.dual())
    row.alpha = model.alpha(visit->point);
  if (const auto* single = std::get_if<SingleStep>(&now.step)) row.alpha = single->after;
  return row;
}

std::optional<std::size_t> StepRow::point() const {
  if (const auto* visit = std::get_if<Visit>(&step)) return visit->point;
  if (const auto* pair = std::get_if<PairStep>(&step)) return pair->points[0];
  if (const auto* admission = std::get_if<Admission>(&step)) return admission->point;
  if (const auto* single = std::get_if<SingleStep>(&step)) return single->point;
  return std::nullopt;
}

}  // namespace novikoff
