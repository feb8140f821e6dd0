#include "scene_value.hpp"

#include <algorithm>

#include "core/text/decimal.hpp"
#include "workbench/document/edits.hpp"

namespace novikoff::bindings {
namespace {

constexpr Names shape_names = {"two-sides", "clusters", "xor", "circles", "moons"};
constexpr Names axes_names = {"features", "principal", "normal"};
constexpr Names tab_names = {"steps", "support", "alpha", "gram", "kkt", "margins", "predict"};
constexpr Names decimal_names = {"point", "comma"};
constexpr Names laboratory_names = {"proof", "orders", "sweeps", "rescale"};

constexpr std::array<std::pair<std::string_view, bool Layers::*>, 6> layer_names{{{"shading", &Layers::shading},
                                                                                  {"previous", &Layers::previous},
                                                                                  {"radius", &Layers::radius},
                                                                                  {"gamma", &Layers::gamma},
                                                                                  {"hulls", &Layers::hulls},
                                                                                  {"other", &Layers::other}}};
constexpr std::array<std::pair<const char*, std::uint64_t Goal::*>, 3> counts{
    {{"steps", &Goal::steps}, {"visits", &Goal::visits}, {"epochs", &Goal::epochs}}};

bool given(Fields& fields, const char* key) { return !fields.take(key).isUndefined(); }

template <class Enum>
void read_optional_choice(Fields& fields, const char* key, std::optional<Enum>& target, Names names) {
  if (given(fields, key)) fields.read_choice(key, target.emplace(), names);
}

val recipe_value(const Recipe& recipe) {
  return object({{"shape", name_among(shape_names, recipe.shape)},
                 {"points", recipe.points},
                 {"margin", recipe.margin},
                 {"offset", recipe.offset},
                 {"noise", recipe.noise},
                 {"seed", recipe.seed}});
}

void read_recipe(Fields& fields, Recipe& recipe) {
  fields.read_choice("shape", recipe.shape, shape_names);
  fields.read_whole("points", recipe.points, 0, limits::points);
  fields.read("margin", recipe.margin);
  fields.read("offset", recipe.offset);
  fields.read("noise", recipe.noise);
  read_seed(fields, recipe.seed);
}

void read_layers(Fields& fields, Layers& layers) {
  if (!given(fields, "layers")) return;
  std::vector<std::string> names;
  fields.read("layers", names);
  for (const auto& [name, shown] : layer_names) layers.*shown = std::erase(names, name) > 0;
  if (!names.empty())
    fields.refuse("layers", "{} must be some of 'shading', 'previous', 'radius', 'gamma', 'hulls', 'other'.");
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

val space_value(const SpaceViewpoint& view) {
  const val result = object({{"kind", space_names[std::to_underlying(view.space)]}, {"alone", view.alone}});
  const auto& [direction, zoom, shift] = view.camera;
  if (direction)
    with(result, {{"direction", object({{"azimuth", direction->azimuth}, {"elevation", direction->elevation}})}});
  if (zoom != 1) with(result, {{"zoom", zoom}});
  return shift == Camera().shift ? result : with(result, {{"shift", value_of(Point(shift))}});
}

/// A number from `least` to `most`.
void read_within(Fields& fields, const char* key, double& value, double least, double most) {
  fields.read(key, value);
  if (std::isnan(value) || value < least || value > most)
    fields.refuse(key, {"{} must be from {} to {}.", decimal_text(least, 6), decimal_text(most, 6)});
}

void read_space(Fields& fields, SpaceViewpoint& view) {
  if (!given(fields, "kind")) fields.refuse("kind", "{} must be given.");
  fields.read_choice("kind", view.space, space_names);
  fields.read("alone", view.alone);
  fields.read_object("direction", [&](Fields& inner) {
    Direction& direction = view.camera.direction.emplace();
    read_within(inner, "azimuth", direction.azimuth, -360, 360);
    read_within(inner, "elevation", direction.elevation, -90, 90);
  });
  read_within(fields, "zoom", view.camera.zoom, Camera::least_zoom, Camera::most_zoom);
  Vector shift{0, 0};
  fields.read("shift", shift);
  if (shift.size() != 2 || !check_coordinates(shift, 1))
    fields.refuse("shift", "{} must be two numbers within ±1e100.");
  if (shift.size() == 2) view.camera.shift = {shift[0], shift[1]};
}

/// The lowest version of the format that holds it.
int version_for(const Scene& scene, const Viewpoint& viewpoint) {
  if (viewpoint.exact || viewpoint.practice) return 4;
  if (scene.pinned || !scene.training.feature_map.empty() || viewpoint.space || viewpoint.side_by_side) return 3;
  return scene.schema->layout ? 2 : 1;
}

val layout_value(const FileLayout& layout) {
  const val result = object(
      {{"columns", val::array(layout.columns)}, {"label", layout.label}, {"features", value_of(layout.features)}});
  if (layout.sparse) with(result, {{"sparse", true}});
  if (layout.decimal) with(result, {{"decimal", name_among(decimal_names, *layout.decimal)}});
  return result;
}

void read_layout(Fields& fields, FileLayout& layout) {
  fields.read("columns", layout.columns);
  fields.read_whole("label", layout.label, 1, layout.columns.size());
  fields.read("features", layout.features);
  fields.read("sparse", layout.sparse);
  read_optional_choice(fields, "decimal", layout.decimal, decimal_names);
  Indices used = layout.features;
  used.push_back(layout.label);
  std::ranges::sort(used);
  if (used.front() == 0 || used.back() > layout.columns.size() || std::ranges::adjacent_find(used) != used.end()) {
    fields.refuse("features", "{} must be different columns of the file, and none the label.");
  }
}

/// The scene that a preset and a recipe make. Points that are given take its place, unless they are the same.
Result<Scene> read_points(Fields& fields) {
  std::string preset;
  std::optional<Recipe> recipe;
  fields.read("preset", preset);
  fields.read_object("recipe", [&](Fields& inner) { read_recipe(inner, recipe.emplace()); });
  Result<Scene> made = preset.empty() ? Scene() : edited({}, edit::LoadPreset{preset});
  if (made && recipe) made = edited(*made, edit::Generate{*recipe});
  if (!given(fields, "data")) return made;
  return dataset_of(fields.take("data")).transform([&](Dataset data) {
    return made && *made->data == data ? *made : Scene{.data = share(std::move(data))};
  });
}

}  // namespace

val value_of(const Schema& schema) {
  const val rescalings = val::array();
  for (const Rescaling& each : schema.rescalings) {
    rescalings.call<void>("push", object({{"shift", value_of(each.shift)}, {"scale", value_of(each.scale)}}));
  }
  const val result = object({{"source", schema.source},
                             {"featureNames", val::array(schema.features)},
                             {"labelName", schema.label},
                             {"classes", object({{"positive", schema.positive}, {"negative", schema.negative}})},
                             {"rescalings", rescalings}});
  if (schema.layout) with(result, {{"layout", layout_value(*schema.layout)}});
  return schema.rest == 0 ? result : with(result, {{"rest", schema.rest > 0 ? "positive" : "negative"}});
}

void read_schema(Fields& fields, Schema& schema) {
  fields.read("source", schema.source);
  fields.read("featureNames", schema.features);
  fields.read("labelName", schema.label);
  fields.read_object("classes", [&](Fields& classes) {
    classes.read("positive", schema.positive);
    classes.read("negative", schema.negative);
  });
  std::optional<int> side;
  read_optional_choice(fields, "rest", side, {"negative", "positive"});
  if (side) schema.rest = 2 * *side - 1;
  fields.read_objects("rescalings", [&](Fields& inner) {
    Rescaling& rescaling = schema.rescalings.emplace_back();
    inner.read("shift", rescaling.shift);
    inner.read("scale", rescaling.scale);
  });
  fields.read_object("layout", [&](Fields& inner) { read_layout(inner, schema.layout.emplace()); });
  // A program may have replaced the features since the file was read.
  if (schema.layout && schema.layout->features.size() != schema.features.size()) schema.layout.reset();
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
  if (const auto& axes = viewpoint.axes) {
    with(view, {{"axes",
                 object({{"kind", name_among(axes_names, axes->kind)}, {"across", axes->across}, {"up", axes->up}})}});
  }
  if (viewpoint.detail) with(view, {{"tab", name_among(tab_names, *viewpoint.detail)}});
  if (viewpoint.laboratory) with(view, {{"laboratory", name_among(laboratory_names, *viewpoint.laboratory)}});
  if (viewpoint.space) with(view, {{"space", space_value(*viewpoint.space)}});
  if (viewpoint.side_by_side) with(view, {{"sideBySide", true}});
  if (viewpoint.exact) with(view, {{"exact", true}});
  if (viewpoint.practice) with(view, {{"practice", practice_names[std::to_underlying(*viewpoint.practice)]}});
  return view;
}

void read_viewpoint(Fields& fields, Viewpoint& viewpoint) {
  read_layers(fields, viewpoint.layers);
  fields.read_object("window", [&](Fields& inner) { read_window(inner, viewpoint.window.emplace()); });
  fields.read_object("axes", [&](Fields& inner) {
    Axes& axes = viewpoint.axes.emplace();
    inner.read_choice("kind", axes.kind, axes_names);
    inner.read_whole("across", axes.across, 0, limits::features);
    inner.read_whole("up", axes.up, 0, limits::features);
  });
  read_optional_choice(fields, "tab", viewpoint.detail, tab_names);
  read_optional_choice(fields, "laboratory", viewpoint.laboratory, laboratory_names);
  if (fields.take("space").isNull()) {
    viewpoint.space.reset();
  } else {
    fields.read_object("space", [&](Fields& inner) { read_space(inner, viewpoint.space.emplace()); });
  }
  fields.read("sideBySide", viewpoint.side_by_side);
  fields.read("exact", viewpoint.exact);
  if (fields.take("practice").isNull()) {
    viewpoint.practice.reset();
  } else if (given(fields, "practice")) {
    fields.read_choice("practice", viewpoint.practice.emplace(), practice_names);
  }
}

val value_of(const Goal& position) {
  if (position == Goal{}) return val("end");
  const val result = val::object();
  for (const auto& [name, count] : counts) {
    if (position.*count != Goal::never) with(result, {{name, count_of(position.*count)}});
  }
  return result;
}

void read_position(Fields& fields, const char* key, std::optional<Goal>& position) {
  if (!given(fields, key)) return;
  Goal& goal = position.emplace();
  if (fields.take(key).strictlyEquals(val("end"))) return;
  fields.read_object(key, [&](Fields& inner) {
    for (const auto& [name, count] : counts) inner.read_whole(name, goal.*count, 0, largest_count);
  });
}

void read_pinned(Fields& fields, std::optional<Training>& pinned) {
  if (fields.take("pinned").isNull()) {
    pinned.reset();
  } else {
    fields.read_object("pinned", [&](Fields& inner) { read_settings(inner, pinned.emplace()); });
  }
}

val value_of(const Scene& scene, const Viewpoint& viewpoint) {
  const val result = object({{"version", version_for(scene, viewpoint)},
                             {"view", value_of(viewpoint)},
                             {"settings", value_of(scene.training)},
                             {"split", object({{"testShare", scene.test_share}, {"seed", scene.split_seed}})}});
  if (!scene.preset.empty()) with(result, {{"preset", scene.preset}});
  if (scene.recipe) with(result, {{"recipe", recipe_value(*scene.recipe)}});
  if (*scene.schema != Schema()) with(result, {{"names", value_of(*scene.schema)}});
  if (scene.pinned) with(result, {{"pinned", value_of(*scene.pinned)}});
  const val queries = val::array();
  for (const Vector& query : scene.queries) queries.call<void>("push", object({{"x", value_of(query)}}));
  return scene.queries.empty() ? result : with(result, {{"queries", queries}});
}

Result<Scene> read_scene(Fields& fields) {
  return read_points(fields).transform([&](Scene scene) {
    fields.read_object("settings", [&](Fields& inner) { read_settings(inner, scene.training); });
    read_pinned(fields, scene.pinned);
    fields.read_object("split", [&](Fields& inner) {
      inner.read("testShare", scene.test_share);
      read_seed(inner, scene.split_seed);
    });
    fields.read_object("names", [&](Fields& inner) {
      Schema schema;
      read_schema(inner, schema);
      scene.schema = share(std::move(schema));
    });
    fields.read_objects("queries", [&](Fields& inner) { inner.read("x", scene.queries.emplace_back()); });
    return scene;
  });
}

}  // namespace novikoff::bindings
