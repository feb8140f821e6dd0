// What a page can do to the playground's scene, and read of it. A call that can be refused answers {value} or {error}.
#include <algorithm>

#include "form.hpp"
#include "points_in_pieces.hpp"
#include "scene_value.hpp"
#include "state.hpp"
#include "ui/narration.hpp"
#include "workbench/document/real_data.hpp"

namespace novikoff::bindings {
namespace {

using ui::App;

/// The parts of a saved scene that are not undone.
struct ViewState {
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
    const Viewpoint usual{.layers = {.target = scene.recipe && scene.recipe->shape == Shape::target}};
    ViewState state{.viewpoint = usual};
    state.read(fields, usual);
    return fields.finish().and_then([&] { return app.apply(edit::ReplaceScene{scene}); }).and_then([&] {
      return state.take(app);
    });
  }));
}

/// Changes the `settings`, `pinned`, `view` and `position` that the value mentions.
val adjust(App& app, const val& value) {
  Fields fields(value, "scene");
  const Scene& now = app.bench().scene();
  const std::vector<std::string> classes = now.schema->class_names(now.data->classes());
  Training training = now.training;
  fields.read_object("settings", [&](Fields& inner) { read_settings(inner, training, classes); });
  edit::Pin pin{app.bench().scene().pinned};
  read_pinned(fields, pin.training, classes);
  ViewState state;
  state.read(fields, app.viewpoint());
  const edit::SetTraining set{training};
  return done(fields.finish()
                  .and_then([&] { return edited(app.bench().scene(), pin); })  // so that a refusal changes nothing
                  .and_then([&](const Scene& /*sound*/) { return app.apply(set); })
                  .and_then([&] { return app.apply(pin); })
                  .and_then([&] { return state.take(app); }));
}

Result<SharedSchema> schema_of(const val& names) {
  Fields fields(names, "names");
  Schema schema;
  read_schema(fields, schema);
  return fields.finish().transform([&] { return share(std::move(schema)); });
}

val import_data(App& app, const val& data, const val& names) {
  return done(schema_of(names).and_then([&](const SharedSchema& schema) {
    return dataset_of(data).and_then(
        [&](Dataset points) { return app.apply(edit::ReplaceData{share(std::move(points)), schema}); });
  }));
}

val import_pieces(App& app, PointsInPieces& points, const val& names) {
  return done(schema_of(names).and_then(
      [&](const SharedSchema& schema) { return app.request(edit::ReplaceData{points.whole(), schema}); }));
}

val import_test_file(App& app, const val& data, const std::string& source) {
  return done(dataset_of(data).and_then(
      [&](Dataset points) { return app.apply(edit::SetTestFile{share(std::move(points)), source}); }));
}

val act(App& app, const std::string& name) { return done(app.apply(action_named(name))); }

val show_parts(App& app, const std::string& panels, const std::string& controls, bool read_only,
               const std::string& edits) {
  app.invalidate();
  return done(ui::Parts::named(panels, controls, read_only, edits).transform([&](ui::Parts parts) {
    app.screen().host.parts = parts.in_practice(app.context().practising());
    if (read_only || !parts.has(ui::Part::tools)) app.screen().editing.tool = ui::Tool::edit;
  }));
}

val scene(App& app) {
  return with(value_of(app.bench().scene(), app.viewpoint()), {{"position", value_of(app.bench().position())}});
}

PointsInPieces hold_points(App& app) { return PointsInPieces(app.bench().scene().data); }
val points(App& app, std::size_t first, std::size_t most) { return hold_points(app).piece(first, most); }

val narration(App& app) {
  if (const ui::Attempt& attempt = app.screen().homework.attempt; app.context().practising())
    return object({{"step", attempt.feedback}, {"bound", attempt.weights}});
  const ui::ExactNumbers exact(app.context().exact_forms());
  return object(
      {{"step", ui::narrate_step(app.context().player())}, {"bound", ui::narrate_bound(app.context().player())}});
}

void notify(App& app, const std::string& words) {
  app.screen().notice = words;
  app.invalidate();
}

void forget_history(App& app) { app.bench().forget_history(); }
val current_state(App& app) { return with(state_of(app.bench()), {{"busy", app.busy()}}); }
val widgets(App& app) { return widgets_of(app.screen()); }

}  // namespace

EMSCRIPTEN_BINDINGS(remote) {
  const emscripten::class_<App> app("App");
  bind_form(app);
  emscripten::function("supplyBreastCancer", &real::supply_breast_cancer);
  app.function("open", &open)
      .function("adjust", &adjust)
      .function("importData", &import_data)
      .function("importPieces", &import_pieces)
      .function("holdPoints", &hold_points)
      .function("importTestFile", &import_test_file)
      .function("act", &act)
      .function("showParts", &show_parts)
      .function("scene", &scene)
      .function("points", &points)
      .function("narration", &narration)
      .function("notify", &notify)
      .function("forgetHistory", &forget_history)
      .function("state", &current_state)
      .function("widgets", &widgets);
}

}  // namespace novikoff::bindings
