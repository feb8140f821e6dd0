// What a page can do to the playground's scene, and read of it. A call that can be refused answers {value} or {error}.
#include <algorithm>

#include "scene_value.hpp"
#include "state.hpp"
#include "ui/narration.hpp"
#include "ui/panels/panels.hpp"
#include "workbench/presets.hpp"

namespace novikoff::bindings {
namespace {

using ui::App;

val done(const Result<void>& outcome) { return answer(outcome.transform(val::undefined)); }

/// The parts of a saved scene that are not undone.
struct Stance {
  std::optional<Goal> position;
  std::optional<Viewpoint> viewpoint;

  void read(Fields& fields, const Viewpoint& start) {
    read_position(fields, "position", position);
    fields.read_object("view", [&](Fields& inner) { read_viewpoint(inner, viewpoint.emplace(start)); });
  }

  Result<void> take(App& app) const {
    if (viewpoint) app.look(*viewpoint);
    return position ? app.apply(Seek{*position}) : Result<void>();
  }
};

val open(App& app, const val& value) {
  Fields fields(value, "scene");
  return done(read_scene(fields).and_then([&](const Scene& scene) {
    Stance stance{.viewpoint = Viewpoint()};
    stance.read(fields, {});
    return fields.finish().and_then([&] { return app.apply(edit::ReplaceScene{scene}); }).and_then([&] {
      app.screen().hand_line.reset();
      return stance.take(app);
    });
  }));
}

/// Changes the `settings`, `view` and `position` that the value mentions.
val adjust(App& app, const val& value) {
  Fields fields(value, "scene");
  Training training = app.bench().scene().training;
  fields.read_object("settings", [&](Fields& inner) { read_settings(inner, training); });
  Stance stance;
  stance.read(fields, app.viewpoint());
  return done(fields.finish().and_then([&] { return app.apply(edit::SetTraining{training}); }).and_then([&] {
    return stance.take(app);
  }));
}

val import_data(App& app, const val& data, const val& names) {
  Fields fields(names, "names");
  Schema schema;
  read_schema(fields, schema);
  return done(fields.finish().and_then([&] { return dataset_of(data); }).and_then([&](Dataset points) {
    return app.apply(edit::ReplaceData{share(std::move(points)), share(std::move(schema))}).transform([&] {
      app.screen().axes.reset();
    });
  }));
}

val load_preset(App& app, const std::string& id) { return done(app.apply(edit::LoadPreset{id})); }

/// One more point if `index` is past the last. Otherwise that point's new place and label, or without `x` its removal.
val edit_point(App& app, std::size_t index, const val& x, int label) {
  const Dataset& data = *app.bench().scene().data;
  std::vector<Command> commands;
  if (x.isUndefined()) {
    commands = {edit::DeletePoints{{index}}};
  } else if (index >= data.size()) {
    commands = {edit::AddPoint{vector_of(x), label}};
  } else {
    commands = {edit::MovePoints{{index}, vector_of(x)}};
    if (data.label(index) != label) commands.emplace_back(edit::FlipPoints{{index}});
  }
  Result<void> outcome;
  for (const Command& command : commands) outcome = outcome.and_then([&] { return app.apply(command); });
  if (outcome && !x.isUndefined()) app.screen().selection = {std::min(index, app.bench().scene().data->size() - 1)};
  app.screen().fit_wanted = true;
  return done(outcome);
}

val number_typed(const std::string& text) {
  return answer(ui::parse_number(text).transform([](double value) { return val(value); }));
}

val act(App& app, const std::string& name) {
  static constexpr std::array<std::pair<std::string_view, Action>, 7> actions{{{"undo", Action::undo},
                                                                               {"redo", Action::redo},
                                                                               {"rewind", Action::rewind},
                                                                               {"back", Action::step_back},
                                                                               {"step", Action::step},
                                                                               {"end", Action::run_to_end},
                                                                               {"play", Action::play_or_pause}}};
  for (const auto& [known, action] : actions) {
    if (known == name) return done(app.apply(action));
  }
  return done({});
}

val show_parts(App& app, const std::string& panels, const std::string& controls, bool read_only) {
  app.invalidate();
  return done(ui::Parts::named(panels, controls, read_only).transform([&](ui::Parts parts) {
    app.screen().parts = parts;
    if (read_only || !parts.has(ui::Part::tools)) app.screen().tool = ui::Tool::edit;
  }));
}

bool shows_control(App& app, const std::string& name) {
  const auto only = ui::Parts::named("none", name, false);
  for (auto part = std::to_underlying(ui::Part::rewind); only && part <= std::to_underlying(ui::Part::tolerance);
       ++part) {
    const ui::Part named{part};
    if (only->has(named)) return app.screen().parts.has(named) && ui::applies(named, app.bench().scene().training);
  }
  return false;
}

val scene(App& app) {
  return with(value_of(app.bench().scene()),
              {{"position", value_of(app.bench().position())}, {"view", value_of(app.viewpoint())}});
}

/// Copies of so many points, from the one given.
val points(App& app, std::size_t first, std::size_t most) {
  const Dataset& data = *app.bench().scene().data;
  const std::size_t count = std::min(most, data.size() - std::min(first, data.size()));
  std::vector<std::int8_t> labels(count);
  for (std::size_t i = 0; i < count; ++i) labels[i] = static_cast<std::int8_t>(data.label(first + i));
  const auto copy = [](const auto* values, std::size_t size) {
    return val(emscripten::typed_memory_view(size, values)).template call<val>("slice");
  };
  return object({{"x", copy(data.point(count > 0 ? first : 0).data(), count * data.features())},
                 {"y", copy(labels.data(), count)},
                 {"features", data.features()}});
}

val choices() {
  const auto listed = [](const auto& items, auto label) {
    val list = val::array();
    for (const auto& item : items)
      list.call<void>("push", object({{"id", std::string(item.id)}, {"label", ui::phrase(item.*label)}}));
    return list;
  };
  return object({{"presets", listed(presets(), &Preset::name)},
                 {"algorithms", listed(ui::algorithm_options(), &ui::Option::label)},
                 {"orders", listed(ui::order_options(), &ui::Option::label)},
                 {"kernels", listed(ui::kernel_options(), &ui::Option::label)}});
}

val narration(App& app) {
  return object({{"step", ui::narrate_step(app.bench())}, {"bound", ui::narrate_bound(app.bench())}});
}

void notify(App& app, const std::string& words) {
  app.screen().notice = words;
  app.invalidate();
}

void forget_history(App& app) { app.bench().forget_history(); }
val state(App& app) { return state_of(app.bench()); }
val widgets(App& app) { return widgets_of(app.screen()); }

}  // namespace

EMSCRIPTEN_BINDINGS(remote) {
  emscripten::class_<App>("App")
      .function("open", &open)
      .function("adjust", &adjust)
      .function("importData", &import_data)
      .function("loadPreset", &load_preset)
      .function("editPoint", &edit_point)
      .function("act", &act)
      .function("showParts", &show_parts)
      .function("showsControl", &shows_control)
      .function("scene", &scene)
      .function("points", &points)
      .function("narration", &narration)
      .function("notify", &notify)
      .function("forgetHistory", &forget_history)
      .function("state", &state)
      .function("widgets", &widgets);
  emscripten::function("choices", &choices);
  emscripten::function("numberTyped", &number_typed);
}

}  // namespace novikoff::bindings
