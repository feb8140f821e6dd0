// The accessible form's commands. They are the user's, so each is refused if its control is hidden.
#include "form.hpp"

#include "scene_value.hpp"
#include "ui/panels/panels.hpp"
#include "workbench/presets.hpp"

namespace novikoff::bindings {
namespace {

using ui::App;

/// A control by its name in the `controls` attribute; or "edit" for the points, or "open" for a file.
bool shows_control(App& app, const std::string& name) {
  std::vector<Command> unused;
  const ui::Context ui{app.bench(), app.screen(), unused};
  if (name == "edit") return ui.editable();
  if (name == "open") return ui.takes_files();
  const auto part = ui::part_named(name);
  return part && ui.shows(*part);
}

val press(App& app, const std::string& name) { return done(app.request(action_named(name))); }

val load_preset(App& app, const std::string& id) {
  return done(app.request(edit::LoadPreset{.id = id, .from_menu = true}));
}

val change_settings(App& app, const val& changes) {
  Fields fields(changes, "settings");
  Training training = app.bench().scene().training;
  read_settings(fields, training);
  return done(fields.finish().and_then([&] { return app.request(edit::SetTraining{training}); }));
}

val choose_kernel(App& app, std::uint8_t index) { return done(app.request(edit::ChooseKernel{KernelType{index}})); }
val set_soft_margin(App& app, bool soft) { return done(app.request(edit::SetSoftMargin{soft})); }
val restore_units(App& app) { return done(app.request(edit::RestoreUnits{})); }

val hold_out(App& app, const std::string& typed) {
  return done(ui::parse_share(typed).and_then(
      [&](double share) { return app.request(edit::SetSplit{share, app.bench().scene().split_seed}); }));
}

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
  for (const Command& command : commands) outcome = outcome.and_then([&] { return app.request(command); });
  if (outcome && !x.isUndefined()) app.screen().selection = {std::min(index, app.bench().scene().data->size() - 1)};
  app.screen().fit_wanted = true;
  return done(outcome);
}

val number_typed(const std::string& text) {
  return answer(ui::parse_number(text).transform([](double value) { return val(value); }));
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

}  // namespace

Action action_named(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, Action>, 7> actions{{{"undo", Action::undo},
                                                                        {"redo", Action::redo},
                                                                        {"rewind", Action::rewind},
                                                                        {"back", Action::step_back},
                                                                        {"step", Action::step},
                                                                        {"end", Action::run_to_end},
                                                                        {"play", Action::play_or_pause}}};
  for (const auto& [known, action] : actions) {
    if (known == name) return action;
  }
  return Action::stop;
}

void bind_form(const emscripten::class_<App>& app) {
  app.function("showsControl", &shows_control)
      .function("press", &press)
      .function("loadPreset", &load_preset)
      .function("changeSettings", &change_settings)
      .function("chooseKernel", &choose_kernel)
      .function("setSoftMargin", &set_soft_margin)
      .function("restoreUnits", &restore_units)
      .function("holdOut", &hold_out)
      .function("editPoint", &edit_point);
  emscripten::function("choices", &choices);
  emscripten::function("numberTyped", &number_typed);
}

}  // namespace novikoff::bindings
