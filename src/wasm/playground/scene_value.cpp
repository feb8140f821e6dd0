#include "scene_value.hpp"

#include <algorithm>

#include "experiments_value.hpp"
#include "points_in_pieces.hpp"
#include "workbench/document/edits.hpp"
#include "workbench/document/real_data.hpp"

namespace novikoff::bindings {
namespace {

constexpr Names side_names = {"negative", "positive"};
constexpr Names decimal_names = {"point", "comma"};
constexpr std::array<std::pair<const char*, std::uint64_t Goal::*>, 3> counts{
    {{"steps", &Goal::steps}, {"visits", &Goal::visits}, {"epochs", &Goal::epochs}}};

val recipe_value(const Recipe& recipe) {
  return object({{"shape", name_among(generator_names, recipe.shape)},
                 {"points", recipe.points},
                 {"margin", recipe.margin},
                 {"offset", recipe.offset},
                 {"noise", recipe.noise},
                 {"seed", recipe.seed}});
}

void read_recipe(Fields& fields, Recipe& recipe) {
  fields.read_choice("shape", recipe.shape, generator_names);
  fields.read_whole("points", recipe.points, 0, limits::points);
  fields.read("margin", recipe.margin);
  fields.read("offset", recipe.offset);
  fields.read("noise", recipe.noise);
  read_seed(fields, recipe.seed);
}

constexpr int version_with_classes = 5;
constexpr int version_with_experiments = 6;

bool needs_version_5(const Training& training) {
  const auto is_new = [&](const Setting& each) { return each.since_scene_version > 1 && !each.is_default(training); };
  return std::ranges::any_of(settings(), is_new) || training.gamma_from_data ||
         (training.is_svm() && !training.smo.bias) || training.algorithm == Algorithm::soft_svm;
}

bool needs_version_6(const Training& training) {
  const auto is_new = [&](const Setting& each) {
    return each.since_scene_version == version_with_experiments && !each.is_default(training);
  };
  return std::ranges::any_of(settings(), is_new) || training.algorithm >= Algorithm::voted ||
         (training.algorithm == Algorithm::averaged && !training.kernel_in_use().linear());
}

/// Before format 5 an SVM always had a bias, and `bias` was the perceptrons' alone. Before format 6 the averaged
/// perceptron had no kernel, and only remembered the others'.
val settings_value(const Training& training, const Scene& scene, int version) {
  const val result = value_of(training, scene.schema->class_names(scene.data->classes()));
  if (version < version_with_experiments) {
    const auto& types = setting_with_key("kernel.type").choices;
    with(result["kernel"], {{"type", types[std::to_underlying(training.kernel.type)].id}});
  }
  return version < version_with_classes ? with(result, {{"bias", training.perceptron.bias}}) : result;
}

void migrate(Training& training, int version) {
  if (version < version_with_classes && !std::exchange(training.smo.bias, true)) training.perceptron.bias = false;
  if (version < version_with_experiments) training.averages_with_kernel = false;
}

val problem_value(const BinaryProblem& problem) {
  const val result = object({{"positive", problem.positive}});
  return problem.negative ? with(result, {{"negative", *problem.negative}}) : result;
}

void read_problem(Fields& fields, BinaryProblem& problem) {
  fields.read_whole("positive", problem.positive, 0, limits::classes - 1);
  problem.negative.reset();
  fields.read_whole("negative", problem.negative, 0, limits::classes - 1);
}

/// The lowest version of the format that holds it.
int version_for(const Scene& scene) {
  if ((scene.recipe && scene.recipe->shape == Shape::target) || scene.experiments != ExperimentSettings() ||
      needs_version_6(scene.training) || (scene.pinned && needs_version_6(*scene.pinned))) {
    return version_with_experiments;
  }
  const std::optional<FileLayout>& layout = scene.schema->layout;
  if (scene.data->many_classes() || scene.data->allows_missing() || !scene.test_points.empty() ||
      scene.validation != Validation() || (layout && (!layout->categories.empty() || layout->fill_missing)) ||
      needs_version_5(scene.training) || (scene.pinned && needs_version_5(*scene.pinned))) {
    return version_with_classes;
  }
  if (scene.pinned || !scene.training.feature_map.empty()) return 3;
  return layout ? 2 : 1;
}

/// They cross as one string where they can, since thousands of short ones take ten times as long.
val names_value(const std::vector<std::string>& names) {
  std::string lines;
  for (const std::string& name : names) {
    if (name.contains('\n')) return val::array(names);
    lines.append(name).push_back('\n');
  }
  return val(lines).call<val>("split", val("\n"), names.size());
}

val layout_value(const FileLayout& layout) {
  const val result = object(
      {{"columns", names_value(layout.columns)}, {"label", layout.label}, {"features", value_of(layout.features)}});
  if (!layout.categories.empty()) with(result, {{"categories", names_value(layout.categories)}});
  if (layout.fill_missing) with(result, {{"fillMissing", true}});
  if (layout.sparse) with(result, {{"sparse", true}});
  if (layout.decimal) with(result, {{"decimal", name_among(decimal_names, *layout.decimal)}});
  return result;
}

void read_layout(Fields& fields, FileLayout& layout) {
  fields.read("columns", layout.columns);
  fields.read_whole("label", layout.label, 1, layout.columns.size());
  fields.read("features", layout.features);
  fields.read("sparse", layout.sparse);
  fields.read_choice("decimal", layout.decimal, decimal_names);
  fields.read("categories", layout.categories);
  fields.read("fillMissing", layout.fill_missing);
  if (!layout.categories.empty() && layout.categories.size() != layout.features.size()) {
    fields.refuse("categories", "{} must be one for each feature.");
  }
  Indices used = layout.features;
  if (!layout.categories.empty()) used.erase(std::ranges::unique(used).begin(), used.end());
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
  if (!fields.has("data")) return made;
  return points_of(fields.take("data")).transform([&](SharedData data) {
    if (made && *made->data == *data) return *made;
    const bool unfetched = preset == "breast-cancer" && real::is_breast_cancer(*data);
    return Scene{.data = std::move(data), .preset = unfetched ? preset : ""};
  });
}

}  // namespace

val value_of(const Schema& schema) {
  const val rescalings = list_of(schema.rescalings, [](const Rescaling& each) { return value_of(each); });
  const val result = object({{"source", schema.source},
                             {"featureNames", names_value(schema.features)},
                             {"labelName", schema.label},
                             {"classes", object({{"positive", schema.positive}, {"negative", schema.negative}})},
                             {"rescalings", rescalings}});
  if (!schema.classes.empty()) with(result, {{"classNames", val::array(schema.classes)}});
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
  fields.read("classNames", schema.classes);
  std::optional<int> side;
  fields.read_choice("rest", side, side_names);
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

val value_of(const Goal& position) {
  if (position == Goal{}) return val("end");
  const val result = val::object();
  for (const auto& [name, count] : counts) {
    if (position.*count != Goal::never) with(result, {{name, count_of(position.*count)}});
  }
  return result;
}

void read_position(Fields& fields, const char* key, std::optional<Goal>& position) {
  if (!fields.has(key)) return;
  Goal& goal = position.emplace();
  if (fields.take(key).strictlyEquals(val("end"))) return;
  fields.read_object(key, [&](Fields& inner) {
    for (const auto& [name, count] : counts) inner.read_whole(name, goal.*count, 0, largest_count);
  });
}

void read_pinned(Fields& fields, std::optional<Training>& pinned, ClassNames classes) {
  if (fields.take("pinned").isNull()) {
    pinned.reset();
  } else {
    fields.read_object("pinned", [&](Fields& inner) { read_settings(inner, pinned.emplace(), classes); });
  }
}

val value_of(const Scene& scene, const Viewpoint& viewpoint) {
  const int version = std::max(version_for(scene), version_for(viewpoint));
  const val result = object({{"version", version},
                             {"view", value_of(viewpoint)},
                             {"settings", settings_value(scene.training, scene, version)},
                             {"split", object({{"testShare", scene.test_share}, {"seed", scene.split_seed}})}});
  if (!scene.preset.empty()) with(result, {{"preset", scene.preset}});
  if (scene.recipe) with(result, {{"recipe", recipe_value(*scene.recipe)}});
  if (*scene.schema != Schema()) with(result, {{"names", value_of(*scene.schema)}});
  if (scene.pinned) with(result, {{"pinned", settings_value(*scene.pinned, scene, version)}});
  if (!scene.test_points.empty()) {
    with(result, {{"test", object({{"source", scene.test_source}, {"points", value_of(scene.test_points)}})}});
  }
  if (scene.problem && scene.data->many_classes()) with(result, {{"problem", problem_value(*scene.problem)}});
  if (const auto [folds, seed] = scene.validation; scene.validation != Validation()) {
    const val count = folds == Validation::leave_one_out ? val("leave-one-out") : val(folds);
    with(result, {{"validation", object({{"folds", count}, {"seed", seed}})}});
  }
  if (scene.experiments != ExperimentSettings()) with(result, {{"experiments", value_of(scene.experiments)}});
  const val queries = list_of(scene.queries, [](const Vector& query) { return object({{"x", value_of(query)}}); });
  return scene.queries.empty() ? result : with(result, {{"queries", queries}});
}

Result<Scene> read_scene(Fields& fields) {
  return read_points(fields).transform([&](Scene scene) {
    fields.read_object("split", [&](Fields& inner) {
      inner.read("testShare", scene.test_share);
      read_seed(inner, scene.split_seed);
    });
    fields.read_object("names", [&](Fields& inner) {
      Schema schema;
      read_schema(inner, schema);
      scene.schema = share(std::move(schema));
    });
    const std::vector<std::string> classes = scene.schema->class_names(scene.data->classes());
    fields.read_object("settings", [&](Fields& inner) { read_settings(inner, scene.training, classes); });
    read_pinned(fields, scene.pinned, classes);
    int version = version_with_experiments;
    fields.read_whole("version", version, 1, version_with_experiments);
    migrate(scene.training, version);
    if (scene.pinned) migrate(*scene.pinned, version);
    fields.read_object("test", [&](Fields& inner) {
      inner.read("source", scene.test_source);
      inner.read("points", scene.test_points);
    });
    fields.read_object("problem", [&](Fields& inner) { read_problem(inner, scene.problem.emplace()); });
    fields.read_object("validation", [&](Fields& inner) {
      if (inner.take("folds").strictlyEquals(val("leave-one-out"))) {
        scene.validation.folds = Validation::leave_one_out;
      } else {
        inner.read_whole("folds", scene.validation.folds, 2, limits::points);
      }
      read_seed(inner, scene.validation.seed);
    });
    fields.read_object("experiments", [&](Fields& inner) { read_experiments(inner, scene.experiments); });
    fields.read_objects("queries", [&](Fields& inner) { inner.read("x", scene.queries.emplace_back()); });
    return scene;
  });
}

}  // namespace novikoff::bindings
