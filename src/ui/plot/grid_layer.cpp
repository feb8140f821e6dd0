#include "ui/kit/ticks.hpp"
#include "ui/plot/layers.hpp"

namespace novikoff::ui {

void draw_grid(const Painter& paint) {
  const View& view = paint.view();
  const Place low = view.corners()[0];
  const Place high = view.corners()[2];
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto colour = [](double value) { return value == 0 ? palette().axis : palette().grid; };
  for (const double x : ticks(low.x, high.x, view.grid_step())) {
    const float at = std::floor(view.to_screen({x, 0}).x);
    list.AddRectFilled({at, view.min().y}, {at + 1, view.max().y}, colour(x));
  }
  for (const double y : ticks(low.y, high.y, view.grid_step())) {
    const float at = std::floor(view.to_screen({0, y}).y);
    list.AddRectFilled({view.min().x, at}, {view.max().x, at + 1}, colour(y));
  }
  if (!view.shows({})) return;
  list.AddCircleFilled(view.to_screen({}), 3, palette().axis);
  draw_text(view.to_screen({}) + ImVec2(-5, 3), "O", palette().muted, Font::small, {1, 0});
}

/// Along the frame's edges, where they stay in view wherever the axes are.
void draw_tick_labels(const Painter& paint) {
  const View& view = paint.view();
  const Place low = view.corners()[0];
  const Place high = view.corners()[2];
  const double step = view.grid_step();
  float taken = view.min().x + 4;
  for (const double x : ticks(low.x, high.x, step)) {
    const std::string label = tick_label(x, step);
    const float at = view.to_screen({x, 0}).x;
    const float half = text_size(label, Font::small).x / 2;
    if (at - half < taken || at + half > view.max().x - 36) continue;
    draw_text({at, view.max().y - 3}, label, palette().muted, Font::small, {0.5F, 1});
    taken = at + half + 12;
  }
  for (const double y : ticks(low.y, high.y, step)) {
    const float at = view.to_screen({0, y}).y;
    if (at < view.min().y + 32 || at > view.max().y - 28) continue;
    draw_text({view.min().x + 6, at}, tick_label(y, step), palette().muted, Font::small, {0, 0.5F});
  }
  draw_text(view.max() - ImVec2(6, 3), "x⁽¹⁾", palette().muted, Font::body, {1, 1});
  draw_text(view.min() + ImVec2(6, 4), "x⁽²⁾", palette().muted, Font::body);
}

}  // namespace novikoff::ui
