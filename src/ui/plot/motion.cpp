#include "ui/plot/motion.hpp"

namespace novikoff::ui {

float Motion::advance(const Context& ui) {
  constexpr double usual_seconds = 0.45;
  constexpr double least_seconds = 0.08;
  const std::uint64_t step = ui.has_model() ? ui.run()->progress().steps : 0;
  const bool same_points = std::exchange(data_, ui.scene().data) == ui.scene().data;
  const std::uint64_t before = std::exchange(step_, step);
  // In play, one movement ends before the next begins.
  const double seconds = ui.bench.playing() ? std::min(usual_seconds, 0.8 / ui.bench.speed()) : usual_seconds;
  if (!same_points || !ui.screen.appearance.motion || seconds < least_seconds || ui.screen.host.figure_wanted) {
    elapsed_ = 1;
  } else if (step != before) {
    elapsed_ = step == before + 1 ? 0 : 1;
  } else {
    elapsed_ = std::min(1.0F, elapsed_ + ImGui::GetIO().DeltaTime / static_cast<float>(seconds));
  }
  if (elapsed_ < 1) ui.screen.moving = true;
  return elapsed_ * elapsed_ * (3 - 2 * elapsed_);  // it starts and stops gently
}

Plane on_its_way(const Model& before, const Model& after, float arrived) {
  Plane plane = *after.plane();
  const std::optional<Plane> from = before.plane();
  if (arrived == 1 || !from || from->w.size() != plane.w.size()) return plane;
  for (std::size_t j = 0; j < plane.w.size(); ++j) plane.w[j] = std::lerp(from->w[j], plane.w[j], arrived);
  plane.b = std::lerp(from->b, plane.b, arrived);
  return plane;
}

Plane on_its_way(const Snapshot& now, float arrived) {
  return now.kept && now.kept->vote() == nullptr ? *now.kept->plane() : on_its_way(now.before, now.working, arrived);
}

}  // namespace novikoff::ui
