// What a page can do to the playground's scene, and read of it. A call that can be refused answers {value} or {error}.
#include "changes.hpp"
#include "form.hpp"
#include "points_in_pieces.hpp"
#include "scene_value.hpp"
#include "state.hpp"
#include "ui/narration.hpp"
#include "workbench/document/real_data.hpp"

namespace novikoff::bindings {
namespace {

using ui::App;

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
  bind_changes(app);
  bind_form(app);
  emscripten::function("supplyBreastCancer", &real::supply_breast_cancer);
  app.function("holdPoints", &hold_points)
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
