#include "viewpoint_value.hpp"

namespace novikoff::bindings {
namespace {

constexpr Names axes_names = {"features", "principal", "normal", "slice"};
constexpr Names tab_names = {"steps", "support", "alpha", "gram", "kkt", "margins", "predict", "losses", "threshold"};
constexpr Names laboratory_names = {"proof", "orders",  "sweeps", "rescale",     "test",          "validate",
                                    "tune",  "penalty", "repeat", "step-curves", "learning-curve"};

constexpr std::array<std::pair<std::string_view, bool Layers::*>, 7> layer_names{{{"shading", &Layers::shading},
                                                                                  {"previous", &Layers::previous},
                                                                                  {"radius", &Layers::radius},
                                                                                  {"gamma", &Layers::gamma},
                                                                                  {"hulls", &Layers::hulls},
                                                                                  {"other", &Layers::other},
                                                                                  {"target", &Layers::target}}};

void read_layers(Fields& fields, Layers& layers) {
  if (!fields.has("layers")) return;
  std::vector<std::string> names;
  fields.read("layers", names);
  for (const auto& [name, shown] : layer_names) layers.*shown = std::erase(names, name) > 0;
  if (!names.empty())
    fields.refuse("layers", "{} must be some of 'shading', 'previous', 'radius', 'gamma', 'hulls', 'other', 'target'.");
}

void read_window(Fields& fields, Window& window) {
  Vector centre;
  fields.read("centre", centre);
  fields.read("span", window.span);
  if (centre.size() == 2 && check_coordinates(centre, 1)) {
    window.centre = {centre[0], centre[1]};
  } else {
    fields.refuse("centre", "{} must be two numbers within ±1e100.");
  }
  if (!std::isfinite(window.span) || window.span <= 0) fields.refuse("span", "{} must be above 0.");
}

val axes_value(const Axes& axes) {
  val result = object({{"kind", name_among(axes_names, axes.kind)}, {"across", axes.across}, {"up", axes.up}});
  if (axes.kind != Axes::Kind::slice || axes.through.empty()) return result;
  return with(result, {{"through", value_of(Point(axes.through))}});
}

void read_axes(Fields& fields, Axes& axes) {
  fields.read_choice("kind", axes.kind, axes_names);
  fields.read_whole("across", axes.across, 0, limits::features);
  fields.read_whole("up", axes.up, 0, limits::features);
  fields.read("through", axes.through);
  if (!check_coordinates(axes.through, 1)) fields.refuse("through", "{} must be numbers within ±1e100.");
}

val space_value(const SpaceViewpoint& view) {
  const val result = object({{"kind", space_names[std::to_underlying(view.space)]}, {"alone", view.alone}});
  const auto& [direction, zoom, shift] = view.camera;
  if (direction)
    with(result, {{"direction", object({{"azimuth", direction->azimuth}, {"elevation", direction->elevation}})}});
  if (zoom != 1) with(result, {{"zoom", zoom}});
  return shift == Camera().shift ? result : with(result, {{"shift", value_of(Point(shift))}});
}

void read_space(Fields& fields, SpaceViewpoint& view) {
  if (!fields.has("kind")) fields.refuse("kind", "{} must be given.");
  fields.read_choice("kind", view.space, space_names);
  fields.read("alone", view.alone);
  fields.read_object("direction", [&](Fields& inner) {
    Direction& direction = view.camera.direction.emplace();
    inner.read_within("azimuth", direction.azimuth, -360, 360);
    inner.read_within("elevation", direction.elevation, -90, 90);
  });
  fields.read_within("zoom", view.camera.zoom, Camera::least_zoom, Camera::most_zoom);
  Vector shift{0, 0};
  fields.read("shift", shift);
  if (shift.size() != 2 || !check_coordinates(shift, 1))
    fields.refuse("shift", "{} must be two numbers within ±1e100.");
  if (shift.size() == 2) view.camera.shift = {shift[0], shift[1]};
}

}  // namespace

int version_for(const Viewpoint& viewpoint) {
  const bool sliced = viewpoint.axes && viewpoint.axes->kind == Axes::Kind::slice;
  const bool scores = viewpoint.space && viewpoint.space->space == Space::scores;
  if (viewpoint.layers.target || viewpoint.detail >= Detail::losses || viewpoint.laboratory >= LabTab::repeat) return 6;
  if (sliced || scores || viewpoint.laboratory >= LabTab::test) return 5;
  if (viewpoint.exact || viewpoint.practice) return 4;
  return viewpoint.space || viewpoint.side_by_side ? 3 : 1;
}

val value_of(const Viewpoint& viewpoint) {
  const val layers = val::array();
  for (const auto& [name, shown] : layer_names) {
    if (viewpoint.layers.*shown) layers.call<void>("push", std::string(name));
  }
  const val view = object({{"layers", layers}});
  if (const auto& window = viewpoint.window) {
    with(view, {{"window", object({{"centre", value_of(Point(window->centre))}, {"span", window->span}})}});
  }
  if (viewpoint.axes) with(view, {{"axes", axes_value(*viewpoint.axes)}});
  if (viewpoint.detail) with(view, {{"tab", name_among(tab_names, *viewpoint.detail)}});
  if (viewpoint.laboratory) with(view, {{"laboratory", name_among(laboratory_names, *viewpoint.laboratory)}});
  if (viewpoint.measure) with(view, {{"measure", name_among(measure_names, *viewpoint.measure)}});
  if (viewpoint.space) with(view, {{"space", space_value(*viewpoint.space)}});
  if (viewpoint.side_by_side) with(view, {{"sideBySide", true}});
  if (viewpoint.exact) with(view, {{"exact", true}});
  if (viewpoint.practice) with(view, {{"practice", practice_names[std::to_underlying(*viewpoint.practice)]}});
  return view;
}

void read_viewpoint(Fields& fields, Viewpoint& viewpoint) {
  read_layers(fields, viewpoint.layers);
  fields.read_object("window", [&](Fields& inner) { read_window(inner, viewpoint.window.emplace()); });
  fields.read_object("axes", [&](Fields& inner) { read_axes(inner, viewpoint.axes.emplace()); });
  fields.read_choice("tab", viewpoint.detail, tab_names);
  fields.read_choice("laboratory", viewpoint.laboratory, laboratory_names);
  fields.read_choice("measure", viewpoint.measure, measure_names);
  if (fields.take("space").isNull()) {
    viewpoint.space.reset();
  } else {
    fields.read_object("space", [&](Fields& inner) { read_space(inner, viewpoint.space.emplace()); });
  }
  fields.read("sideBySide", viewpoint.side_by_side);
  fields.read("exact", viewpoint.exact);
  if (fields.take("practice").isNull()) {
    viewpoint.practice.reset();
  } else {
    fields.read_choice("practice", viewpoint.practice, practice_names);
  }
}

}  // namespace novikoff::bindings
