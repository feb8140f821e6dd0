#include "ui/paint/ticks.hpp"
#include "ui/plot/layers/layers.hpp"

namespace novikoff::ui {
namespace {

/// 0 is across and 1 is up.
std::vector<double> ticks_along(const View& view, std::size_t axis) {
  const Place low = view.corners()[0];
  const Place high = view.corners()[2];
  if (axis == 0) return ticks(low.x, high.x, view.grid_step().x);
  return view.scales() == Scales::line ? std::vector{0.0} : ticks(low.y, high.y, view.grid_step().y);
}

}  // namespace

void draw_grid(const View& view, const Pen& pen, Ticks axes) {
  const auto colour = [](double value) { return value == 0 ? palette().axis : palette().grid; };
  for (const double x : ticks_along(view, 0)) {
    const float at = std::floor(view.to_screen({x, 0}).x);
    pen.patch({at, view.min().y}, {at + 1, view.max().y}, colour(x));
  }
  if (axes == Ticks::across) return;
  for (const double y : ticks_along(view, 1)) {
    const float at = std::floor(view.to_screen({0, y}).y);
    pen.patch({view.min().x, at}, {view.max().x, at + 1}, colour(y));
  }
}

void draw_origin(const Canvas& canvas) {
  const View& view = canvas.view;
  if (!canvas.picture.whole() || !view.shows({})) return;
  canvas.pen.disc(view.to_screen({}), 3, palette().axis);
  canvas.labels.bare(view.to_screen({}) + ImVec2(-5, 3), "O", palette().muted, Font::small, {1, 0});
}

/// Along the frame's edges, where they stay in view wherever the axes are.
void draw_tick_labels(const View& view, Labels& labels, Ticks axes) {
  const bool line = view.scales() == Scales::line;
  const float foot = line ? view.middle().y + 46 : view.max().y - 3;
  for (const double x : ticks_along(view, 0)) {
    labels.bare({view.to_screen({x, 0}).x, foot}, tick_label(x, view.grid_step().x), palette().muted, Font::small,
                {0.5F, 1});
  }
  if (line || axes == Ticks::across) return;
  for (const double y : ticks_along(view, 1)) {
    const ImVec2 at(view.min().x + 6, view.to_screen({0, y}).y);
    if (at.y > view.max().y - 28) continue;
    labels.bare(at, tick_label(y, view.grid_step().y), palette().muted, Font::small, {0, 0.5F});
  }
}

}  // namespace novikoff::ui
