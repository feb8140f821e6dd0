#include "ui/kit/ticks.hpp"
#include "ui/kit/wrap.hpp"
#include "ui/names.hpp"
#include "ui/plot/layers/layers.hpp"

namespace novikoff::ui {
namespace {

using Kind = Picture::Kind;

/// 0 is across and 1 is up.
std::vector<double> ticks_along(const View& view, std::size_t axis) {
  const Place low = view.corners()[0];
  const Place high = view.corners()[2];
  if (axis == 0) return ticks(low.x, high.x, view.grid_step().x);
  return view.scales() == Scales::line ? std::vector{0.0} : ticks(low.y, high.y, view.grid_step().y);
}

std::string axis_name(const Canvas& canvas, std::size_t axis) {
  const Picture& picture = canvas.picture;
  if (picture.kind() == Kind::normal)
    return phrase(axis == 0 ? "distance from the boundary" : "main remaining direction");
  if (picture.kind() == Kind::principal) {
    return phrase("component {}, {} of the variance", axis + 1, percent(picture.variance_shares()[axis]));
  }
  const Schema& schema = *canvas.ui.scene().schema;
  const float room = canvas.view.max().x - canvas.view.min().x - 150;
  const std::string name = feature_name(schema, axis == 0 ? picture.basis().across : picture.basis().up, room);
  return schema.rescalings.empty() ? name : phrase("{}, {}", name, rescaled_as(schema));
}

/// The view along w is asked for, and w = 0.
bool waits_for_w(const Context& ui) {
  const auto plane = ui.has_model() ? ui.run()->model().plane() : std::nullopt;
  return axes_in_use(ui).kind == Axes::Kind::normal && plane && norm(plane->w) == 0;
}

/// What the picture leaves out.
std::string projection_note(const Canvas& canvas) {
  const std::size_t features = canvas.ui.scene().data->features();
  switch (canvas.picture.kind()) {
    case Kind::normal: return phrase("All {} features, with the boundary seen edge-on: it is exact here", features);
    case Kind::principal:
      if (canvas.picture.points_sampled() < canvas.ui.scene().data->size()) {
        return phrase("Principal components of {} features, from a sample of {} points. No line here is the boundary",
                      features, canvas.picture.points_sampled());
      }
      if (waits_for_w(canvas.ui))
        return phrase("w has no direction yet: principal components of {} features", features);
      return phrase("Principal components of {} features. No line here is the boundary", features);
    case Kind::features: return phrase("2 of the {} features. No line here is the boundary", features);
    default: return canvas.view.scales() == Scales::separate ? phrase("The axes have different scales") : "";
  }
}

/// A bare symbol stands in the corner. A name needs a backing, and a line of its own.
void draw_axis_name(const Canvas& canvas, std::size_t axis, float top) {
  const View& view = canvas.view;
  const std::string name = axis_name(canvas, axis);
  probe::record_area(axis == 0 ? "plot.across" : "plot.up", name, view.min(), view.max());
  const ImVec2 anchor = axis == 0 ? ImVec2(1, 1) : ImVec2(0, 0);
  const ImVec2 corner = axis == 0 ? view.max() - ImVec2(6, 3) : ImVec2(view.min().x + 6, top + 2);
  if (name == feature_symbol(axis)) {
    canvas.labels.bare(corner, name, palette().muted, Font::body, anchor);
  } else if (axis == 0) {
    canvas.labels.backed(corner + ImVec2(4, -17), phrase("{} →", name), palette().text, anchor);
  } else {
    canvas.labels.backed(corner - ImVec2(4, 0), phrase("↑ {}", name), palette().text, anchor);
  }
}

/// Gives its bottom edge.
float draw_caption(const Canvas& canvas, std::string_view name, const std::string& words, float top, Colour colour) {
  if (words.empty()) return top;
  const View& view = canvas.view;
  probe::record_area(name, words, view.min(), view.max());
  const std::string lines = wrapped(words, view.max().x - view.min().x - 80, Font::small);
  return canvas.labels.backed({view.middle().x, top + 2}, lines, colour, {0.5F, 0});
}

}  // namespace

void draw_grid(const Canvas& canvas) {
  const View& view = canvas.view;
  const auto colour = [](double value) { return value == 0 ? palette().axis : palette().grid; };
  for (const double x : ticks_along(view, 0)) {
    const float at = std::floor(view.to_screen({x, 0}).x);
    canvas.pen.patch({at, view.min().y}, {at + 1, view.max().y}, colour(x));
  }
  for (const double y : ticks_along(view, 1)) {
    const float at = std::floor(view.to_screen({0, y}).y);
    canvas.pen.patch({view.min().x, at}, {view.max().x, at + 1}, colour(y));
  }
  if (!canvas.picture.whole() || !view.shows({})) return;
  canvas.pen.disc(view.to_screen({}), 3, palette().axis);
  canvas.pen.text(view.to_screen({}) + ImVec2(-5, 3), "O", palette().muted, Font::small, {1, 0});
}

/// Along the frame's edges, where they stay in view wherever the axes are.
void draw_axis_labels(const Canvas& canvas) {
  const View& view = canvas.view;
  const bool line = canvas.picture.kind() == Kind::line;
  float top = draw_caption(canvas, "plot.projection", projection_note(canvas), view.min().y + 2, palette().muted);
  draw_axis_name(canvas, 0, top);
  if (!line) draw_axis_name(canvas, 1, top);
  if (!line && axis_name(canvas, 1) != feature_symbol(1)) top += 16;
  draw_caption(canvas, "plot.caption", canvas.caption, top + 6, palette().text);

  const float foot = line ? view.middle().y + 46 : view.max().y - 3;
  for (const double x : ticks_along(view, 0)) {
    canvas.labels.bare({view.to_screen({x, 0}).x, foot}, tick_label(x, view.grid_step().x), palette().muted,
                       Font::small, {0.5F, 1});
  }
  if (line) return;
  for (const double y : ticks_along(view, 1)) {
    const ImVec2 at(view.min().x + 6, view.to_screen({0, y}).y);
    if (at.y < top + 30 || at.y > view.max().y - 28) continue;
    canvas.labels.bare(at, tick_label(y, view.grid_step().y), palette().muted, Font::small, {0, 0.5F});
  }
}

}  // namespace novikoff::ui
