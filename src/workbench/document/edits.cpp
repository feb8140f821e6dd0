#include "workbench/document/edits.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/data/missing.hpp"
#include "workbench/document/class_names.hpp"
#include "workbench/document/data_change.hpp"
#include "workbench/document/edit_copies.hpp"
#include "workbench/document/original_units.hpp"
#include "workbench/document/presets.hpp"

namespace novikoff {
namespace {

/// A scene that is being edited.
struct Draft : Scene {
  std::optional<Dataset> copy;  ///< what `copy_for` gives, if it was made beforehand

  Dataset copied() { return copy ? *std::exchange(copy, std::nullopt) : Dataset(*data); }
  Dataset copied(const Indices& kept) { return copy ? *std::exchange(copy, std::nullopt) : data->subset(kept); }
};

Result<void> check_indices(const Scene& scene, const Indices& points) {
  if (has_points(*scene.data, points)) return {};
  return fail(ErrorCode::data, "There is no such point.");
}

Result<void> check_rows(const Scene& scene, const Vector& x, std::size_t rows) {
  if (x.size() != rows * scene.data->features()) return fail(ErrorCode::data, "A point needs one value a feature.");
  if (!check_coordinates(x, 1)) return fail(ErrorCode::data, "Coordinates must be within ±1e100.");
  return {};
}

/// Never the same twice, even after an undo.
std::uint32_t new_id() {
  static std::uint32_t last = 0;
  return ++last;
}

/// Data that the user has changed is no longer a preset.
void set_data(Scene& scene, SharedData data) {
  if (same_values(*data, *scene.data, {scene.last_moved})) return;
  if (data->size() != scene.data->size()) scene.numbering = new_id();
  scene.data = std::move(data);
  scene.preset.clear();
  scene.recipe.reset();
}

/// The test file's points keep their part among those that are left.
void keep_only(Draft& scene, const Indices& kept) {
  Indices test;
  for (std::size_t place = 0; place < kept.size() && !scene.test_points.empty(); ++place) {
    if (std::ranges::binary_search(scene.test_points, kept[place])) test.push_back(place);
  }
  scene.test_points = std::move(test);
  set_data(scene, share(scene.copied(kept)));
}

Result<void> check_class(const Scene& scene, std::size_t of_class) {
  if (of_class < scene.data->classes()) return {};
  return fail(ErrorCode::data, "There is no such class.");
}

void replace_data(Scene& scene, SharedData data, SharedSchema schema) {
  scene.data = std::move(data);
  scene.schema = std::move(schema);
  scene.preset.clear();
  scene.recipe.reset();
  scene.data_id = new_id();
}

Result<void> change(Scene& scene, const edit::LoadPreset& load) {
  const Preset* preset = find_preset(load.id);
  if (!preset) return fail(ErrorCode::option, {"There is no preset named “{}”.", load.id});
  if (!preset->available())
    return fail(ErrorCode::data, "That data set could not be fetched. Check the connection, and try again.");
  auto [data, schema] = preset->load();
  replace_data(scene, share(std::move(data)), share(std::move(schema)));
  scene.preset = load.id;
  scene.recipe = preset->recipe;
  // An example about one algorithm comes with the book's settings, so that it gives the book's numbers.
  if (preset->algorithm && !load.points_only && (load.from_menu || !preset->algorithm_only_from_menu)) {
    scene.training = {.algorithm = *preset->algorithm, .perceptron = {.bias = preset->bias}};
  }
  return {};
}

Result<void> change(Scene& scene, const edit::Generate& command) {
  const Recipe& recipe = command.recipe;
  const auto within = [](double value, double low, double high) { return value >= low && value <= high; };
  if (!within(recipe.margin, 1e-9, 2) || !within(recipe.offset, -1e9, 1e9) || !within(recipe.noise, 0, 1)) {
    return fail(ErrorCode::option,
                "The generator needs a margin from 1e-9 to 2, an offset within ±1e9, and noise from 0 to 1.");
  }
  const std::string preset = scene.recipe && scene.recipe->shape == recipe.shape ? scene.preset : "";
  return check_size(static_cast<double>(recipe.points), 2).transform([&] {
    if (scene.recipe == recipe) return;
    scene.test_points.clear();
    (scene.recipe ? scene.numbering : scene.data_id) = new_id();
    scene.data = share(generate(recipe));
    scene.schema = share(Schema());
    scene.preset = preset;
    scene.recipe = recipe;
  });
}

Result<void> change(Scene& scene, const edit::ReplaceData& replace) {
  replace_data(scene, replace.data, replace.schema);
  return {};
}

Result<void> change(Scene& scene, const edit::ReplaceScene& replace) {
  scene = replace.scene;
  scene.data_id = new_id();
  return {};
}

[[gnu::noinline]] Result<void> change(Draft& scene, const edit::RescaleData& rescale) {
  Result<Dataset> rescaled = scene.copy ? scene.copied() : rescale.rescaling.applied(*scene.data);
  return std::move(rescaled).transform([&](Dataset data) {
    set_data(scene, share(std::move(data)));
    for (Vector& query : scene.queries) rescale.rescaling.apply(query);
    Schema schema = *scene.schema;
    schema.rescalings.push_back(rescale.rescaling);
    scene.schema = share(std::move(schema));
  });
}

[[gnu::noinline]] Result<void> change(Draft& scene, edit::RestoreUnits /*restore*/) {
  Schema schema = *scene.schema;
  const std::vector<Rescaling> rescalings = std::exchange(schema.rescalings, {});
  const bool restored = scene.copy.has_value();
  Dataset data = scene.copied();
  for (std::size_t i = 0; !restored && i < data.size(); ++i) restore_units(data.coordinates(i), rescalings);
  for (Vector& query : scene.queries) restore_units(query, rescalings);
  return check_coordinates(data.rows(0, restored ? 0 : data.size()), data.features()).transform([&] {
    set_data(scene, share(std::move(data)));
    scene.schema = share(std::move(schema));
  });
}

Result<void> change(Draft& scene, const edit::AddPoint& add) {
  if (std::abs(add.label) != 1) return fail(ErrorCode::data, "A label must be 1 or -1.");
  return check_size(static_cast<double>(scene.data->size() + 1), static_cast<double>(scene.data->features()))
      .and_then([&] { return check_rows(scene, add.x, 1); })
      .and_then([&] { return check_class(scene, add.of_class.value_or(0)); })
      .transform([&] {
        Dataset data = scene.copied();
        add.of_class ? data.add_of_class(add.x, *add.of_class) : data.add(add.x, add.label);
        set_data(scene, share(std::move(data)));
      });
}

Result<void> change(Draft& scene, const edit::MovePoints& move) {
  return check_indices(scene, move.points)
      .and_then([&] { return check_rows(scene, move.x, move.points.size()); })
      .transform([&] {
        Dataset data = scene.copied();
        for (std::size_t row = 0; row < move.points.size(); ++row) {
          const Point x = Point(move.x).subspan(row * data.features(), data.features());
          for (std::size_t j = 0; j < x.size() && data.allows_missing(); ++j) {
            if (x[j] != data.point(move.points[row])[j]) data.set_missing(move.points[row], j, false);
          }
          if (!std::ranges::equal(x, data.point(move.points[row]))) scene.last_moved = move.points[row];
          std::ranges::copy(x, data.coordinates(move.points[row]).begin());
        }
        set_data(scene, share(std::move(data)));
      });
}

Result<void> change(Draft& scene, const edit::FlipPoints& flip) {
  return check_indices(scene, flip.points).transform([&] {
    Dataset data = scene.copied();
    for (const std::size_t i : flip.points) data.set_class(i, (data.class_of(i) + 1) % data.classes());
    set_data(scene, share(std::move(data)));
  });
}

Result<void> change(Draft& scene, const edit::SetClass& set) {
  return check_indices(scene, set.points).and_then([&] { return check_class(scene, set.of_class); }).transform([&] {
    Dataset data = scene.copied();
    for (const std::size_t i : set.points) data.set_class(i, set.of_class);
    set_data(scene, share(std::move(data)));
  });
}

Result<void> change(Draft& scene, edit::AddClass /*add*/) {
  Dataset data = scene.copied();
  if (data.classes() == limits::classes) return fail(ErrorCode::limit, "There must be from 2 to 100 classes.");
  scene.schema = share(with_new_class(*scene.schema));
  data.set_classes(data.classes() + 1);
  set_data(scene, share(std::move(data)));
  return {};
}

[[gnu::noinline]] Result<void> change(Draft& scene, edit::RemoveClass remove) {
  if (!scene.data->many_classes()) return fail(ErrorCode::limit, "There must be from 2 to 100 classes.");
  return check_class(scene, remove.of_class).transform([&] {
    const BinaryProblem only_it{remove.of_class, remove.of_class};
    const Indices kept = scene.data->complement(only_it.members(*scene.data));
    Dataset data = scene.copied(kept);
    for (std::size_t i = 0; i < data.size(); ++i) {
      if (data.class_of(i) > remove.of_class) data.set_class(i, data.class_of(i) - 1);
    }
    data.set_classes(data.classes() - 1);
    scene.copy = std::move(data);
    keep_only(scene, kept);
    scene.schema = share(without_class(*scene.schema, remove.of_class));
    scene.problem.reset();
    for (Training* training : {&scene.training, scene.pinned ? &*scene.pinned : nullptr}) {
      if (training == nullptr || training->smo.typed_weights.empty()) continue;
      Vector& weights = training->smo.typed_weights;
      weights.erase(weights.begin() + static_cast<std::ptrdiff_t>(remove.of_class));
    }
  });
}

Result<void> change(Draft& scene, const edit::DeletePoints& remove) {
  return check_indices(scene, remove.points).transform([&] {
    keep_only(scene, scene.data->complement(remove.points));
  });
}

[[gnu::noinline]] Result<void> change(Draft& scene, const edit::KeepPoints& keep) {
  return check_indices(scene, keep.points).transform([&] {
    set_data(scene, share(scene.copied(keep.points)));
    scene.test_share = 0;
    scene.test_points.clear();
  });
}

Result<void> change(Scene& scene, edit::Clear /*clear*/) {
  replace_data(scene, share(Dataset()), share(Schema()));
  return {};
}

/// The settings that one learner leaves behind must not stop another from being chosen.
void suit_learner(Training& training, double soft_penalty) {
  if (training.algorithm != Algorithm::averaged) training.averages_with_kernel = false;
  if (training.algorithm == Algorithm::pegasos && training.smo.penalty == hard_margin)
    training.smo.penalty = soft_penalty;
  if (!suits_order(training, training.perceptron.order)) training.perceptron.order = Order::cyclic;
}

Result<void> change(Scene& scene, const edit::SetTraining& set) {
  if (set.training.perceptron.picks != scene.training.perceptron.picks) scene.picked_by_hand = set.picked_by_hand;
  scene.training = set.training;
  return {};
}

Result<void> change(Scene& scene, const edit::Pin& pin) {
  scene.pinned = pin.training;
  return {};
}

Result<void> change(Scene& scene, edit::ChooseKernel choice) {
  setting_with_key("kernel.type").field.set(scene.training, std::to_underlying(choice.type));
  scene.training.kernel.scale = scene.kernel_scales[std::to_underlying(choice.type)];
  return {};
}

Result<void> change(Scene& scene, edit::SetSoftMargin set) {
  scene.training.smo.penalty = set.soft ? scene.soft_penalty : hard_margin;
  return {};
}

Result<void> change(Scene& scene, const edit::SetSplit& split) {
  scene.test_share = split.test_share;
  scene.split_seed = split.seed;
  return {};
}

[[gnu::noinline]] Result<void> change(Draft& scene, const edit::SetTestFile& set) {
  const Dataset& data = *scene.data;
  if (!set.points || set.points->empty()) {
    if (!scene.test_points.empty()) keep_only(scene, data.complement(scene.test_points));
    return {};
  }
  if (set.points->features() != data.features() || set.points->classes() != data.classes()) {
    return fail(ErrorCode::data, "The test points must have the same features and classes as the training points.");
  }
  const std::size_t first = data.size() - scene.test_points.size();
  return check_size(static_cast<double>(first + set.points->size()), static_cast<double>(data.features()))
      .transform([&] {
        if (!scene.copy) scene.copy = finished(copy_for(scene, set)).result();
        scene.test_points.resize(set.points->size());
        // NOLINTNEXTLINE(modernize-use-ranges): not in Emscripten's library
        std::iota(scene.test_points.begin(), scene.test_points.end(), first);
        scene.numbering = new_id();
        set_data(scene, share(scene.copied()));
        scene.test_source = set.source;
        scene.test_share = 0;
      });
}

Result<void> change(Scene& scene, const edit::ChooseProblem& choice) {
  scene.problem = choice.problem;
  return {};
}

Result<void> change(Scene& scene, const edit::SetValidation& set) {
  scene.validation = set.validation;
  return {};
}

Result<void> change(Scene& scene, const edit::SetExperiments& set) {
  scene.experiments = set.experiments;
  return {};
}

Result<void> change(Scene& scene, const edit::LoadTrial& load) {
  scene.training = load.training;
  scene.pinned = load.pinned;
  if (!load.recipe) return {};
  scene.test_share = 0;
  return change(scene, edit::Generate{*load.recipe});
}

Result<void> change(Scene& scene, const edit::SetQueries& set) {
  scene.queries = set.queries;
  return {};
}

/// A missing value always shows what the learner gets: the mean of the training points as they now are.
Task<> refill(Scene& scene) {
  const Vector means = co_await means_in_slices(*scene.data, scene.split().test);
  scene.data = co_await filled_in_slices(scene.data, means);
}

bool needs_refill(const Scene& before, const Result<Scene>& after) {
  return after && after->data->allows_missing() && !after->same_points(before);
}

/// Such a move changes nothing, and is common in a drag that snaps to the grid.
bool moves_nothing(const Scene& scene, const Edit& edit) {
  const auto* move = std::get_if<edit::MovePoints>(&edit);
  if (move == nullptr || !has_points(*scene.data, move->points)) return false;
  Vector present;
  for (const std::size_t i : move->points) present.append_range(scene.data->point(i));
  return present == move->x;
}

void remember_parameters(Scene& scene) {
  const Training& training = scene.training;
  scene.kernel_scales[std::to_underlying(training.kernel.type)] = training.kernel.scale;
  if (training.smo.penalty != hard_margin) scene.soft_penalty = training.smo.penalty;
}

/// All but the missing values.
Result<Scene> changed(const Scene& before, const Edit& edit, std::optional<Dataset> copy) {
  Draft scene{before, std::move(copy)};
  return std::visit([&](const auto& each) { return change(scene, each); }, edit)
      .and_then([&] {
        // These two bring the settings that go with their points.
        const bool whole =
            std::holds_alternative<edit::ReplaceScene>(edit) || std::holds_alternative<edit::LoadTrial>(edit);
        if (!whole) drop_outdated(before, scene);
        remember_parameters(scene);
        suit_learner(scene.training, scene.soft_penalty);
        if (scene.pinned) suit_learner(*scene.pinned, scene.soft_penalty);
        return scene.check();
      })
      .transform([&] {
        if (scene.test_points.empty()) scene.test_source.clear();
        return std::move(static_cast<Scene&>(scene));
      });
}

}  // namespace

Edit change_of_setting(const Scene& scene, const Setting& setting, double value) {
  Training training = scene.training;
  setting.field.set(training, value);
  if (training.kernel.type != scene.training.kernel.type) return edit::ChooseKernel{training.kernel.type};
  const PerceptronOptions& before = scene.training.perceptron;
  if (training.perceptron.start == Start::typed && before.start != Start::typed) {
    training.perceptron.typed_start = before.starting_plane(training.feature_map.dimensions(scene.data->features()));
  }
  if (training.smo.weighting != scene.training.smo.weighting) {
    const bool typed = training.smo.weighting == Weighting::typed;
    training.smo.typed_weights.assign(typed ? scene.data->classes() : 0, 1);
  }
  return edit::SetTraining{training};
}

Result<Edit> change_of_setting(const Scene& scene, const Setting& setting, std::string_view typed) {
  Training training = scene.training;
  return setting.text.set(training, typed).transform([&]() -> Edit { return edit::SetTraining{training}; });
}

Result<Scene> edited(const Scene& before, const Edit& edit) {
  if (moves_nothing(before, edit)) return before;
  Result<Scene> after = changed(before, edit, {});
  if (needs_refill(before, after)) std::ignore = finished(refill(*after));
  return after;
}

Task<Result<Scene>> edited_in_slices(const Scene& before, const Edit& edit) {
  if (moves_nothing(before, edit)) co_return before;
  Result<Scene> after = changed(before, edit, co_await copy_for(before, edit));
  if (after && after->data_id != before.data_id) co_await compare_points(before, *after);
  if (needs_refill(before, after)) co_await refill(*after);
  co_return after;
}

}  // namespace novikoff
