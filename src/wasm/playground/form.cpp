// The accessible form's commands. They are the user's, so each is refused if its control is hidden.
#include "form.hpp"

#include "core/text/fraction.hpp"
#include "scene_value.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/setting_control.hpp"
#include "ui/plot/pointing.hpp"
#include "workbench/document/presets.hpp"

namespace novikoff::bindings {
namespace {

using ui::App;

/// A control by its name in the `controls` attribute; an edit by its name in `edits`; "edit" for all of them;
/// "open" for a file; or "pick".
bool shows_control(App& app, const std::string& name) {
  const ui::Context ui = app.context();
  if (name == "edit") return ui.permits(edit::RestoreUnits{});
  if (name == "pick") return ui.picking();
  if (const auto edit = ui::point_edit_named(name)) return ui.allows(*edit);
  return name == "open" ? ui.takes_files() : ui.screen.host.parts.has(name);
}

val press(App& app, const std::string& name) { return done(app.request(action_named(name))); }

/// `in_passing` if the arrow keys have only come to it, and it is to leave the algorithm alone.
val load_preset(App& app, const std::string& id, bool in_passing) {
  return done(app.request(edit::LoadPreset{.id = id, .from_menu = true, .points_only = in_passing}));
}

/// What a click on a point does.
val choose_point(App& app, std::size_t index) {
  if (app.context().picking()) return done(app.request(Pick{index}));
  if (index < app.bench().scene().data->size()) app.screen().editing.selection = {index};
  app.invalidate();
  return done({});
}

/// The form always has its own control for it. Its list of points does the work of the pointer's tools.
bool has_own_control(std::string_view name) {
  constexpr std::string_view own =
      "transport.step transport.back transport.rewind transport.play transport.end undo share lessons language soft "
      "split.share data.open data.restore lab.rescale.undo fold.points snap tool class.positive class.negative";
  const auto is_named = [&](const Setting& setting) { return name == setting.name; };
  return lists(own, name) || name.starts_with("point.") || name.starts_with("tool.") ||
         std::ranges::any_of(settings(), is_named);
}

/// Every other control on the screen.
val screen_controls(App& /*app*/) {
  constexpr std::array kinds{"button", "flag", "number", "choice"};
  auto controls = ui::keyboard::controls();
  std::erase_if(controls, [](const auto& each) { return !each.in_menu && has_own_control(each.name); });
  return list_of(controls, [&](const ui::keyboard::Control& each) {
    return object({{"kind", kinds[std::to_underlying(each.kind)]},
                   {"name", each.name},
                   {"label", each.label},
                   {"value", each.value},
                   {"choices", val::array(each.choices)},
                   {"group", each.group},
                   {"enabled", each.enabled}});
  });
}

void list_controls(App& app, bool listing) {
  ui::keyboard::set_listing(listing);
  app.invalidate();
}

val choose_learner(App& app, std::uint8_t index) {
  Training training = app.context().training();
  training.algorithm = Algorithm{index};
  return done(app.request(edit::SetTraining{training}));
}

/// Of the switch between a finite C and none. Empty for Pegasos, which must have one.
std::string finite_label(const Training& training) {
  if (training.algorithm == Algorithm::pegasos) return {};
  return ui::phrase(training.learner().theorem == Theorem::passive_aggressive ? "Limit the steps" : "Soft margin");
}

/// The settings that the panel shows now.
val setting_fields(App& app) {
  const ui::Context ui = app.context();
  const val fields = val::array();
  for (const Setting& setting : settings()) {
    if (!ui::has_control(ui, setting)) continue;
    const val choices = list_of(setting.choices, [&](const Setting::Choice& each) {
      const auto order = static_cast<Order>(&each - setting.choices.data());
      const bool offered = setting.key != std::string_view("order") || suits_order(ui.training(), order);
      return object({{"id", each.id}, {"label", ui::phrase(each.label)}, {"offered", offered}});
    });
    const bool limits_steps =
        setting.key == std::string_view("C") && ui.learner().theorem == Theorem::passive_aggressive;
    const bool is_point = setting.key == std::string_view("firstPoint");
    const val value = is_point ? val(ui::first_point_number(ui)) : value_of(setting, ui.training());
    fields.call<void>("push",
                      with(description_of(setting), {{"label", ui::phrase(limits_steps ? "Limit C" : setting.label)},
                                                     {"finiteLabel", finite_label(ui.training())},
                                                     {"value", value},
                                                     {"choices", choices}}));
  }
  return fields;
}

/// A choice is given by its index, and a flag as 0 or 1. Nothing at all brings back the default.
val set_setting(App& app, const std::string& key, const std::string& typed) {
  const Setting& setting = setting_with_key(key);
  if (setting.type == Setting::Type::text) {
    return done(change_of_setting(app.context().scene(), setting, typed).and_then([&](const Edit& edit) {
      return app.request(edit);
    }));
  }
  if (setting.word.id != nullptr && typed == setting.word.id) {
    edit::SetTraining set{app.context().training()};
    set.training.*setting.word.chosen = true;
    return done(app.request(set));
  }
  const auto as_stored = [&](double value) {
    return key == "firstPoint" ? ui::first_point_from_number(app.context(), value) : value;
  };
  const Result<double> parsed = typed.empty() ? setting.field.get({}) : ui::parse_number(typed).and_then(as_stored);
  return done(parsed.and_then([&](double value) {
    return setting.check(value).and_then(
        [&] { return app.request(change_of_setting(app.context().scene(), setting, value)); });
  }));
}

val set_soft_margin(App& app, bool soft) { return done(app.request(edit::SetSoftMargin{soft})); }
val restore_units(App& app) { return done(app.request(edit::RestoreUnits{})); }

val hold_out(App& app, const std::string& typed) {
  return done(ui::parse_share(typed).and_then(
      [&](double share) { return app.request(edit::SetSplit{share, app.bench().scene().split_seed}); }));
}

/// One more point if `index` is past the last. Otherwise that point's new place and label, or without `x` its removal.
/// Among many classes, the label is the class.
val edit_point(App& app, std::size_t index, const val& x, int label) {
  const Dataset& data = *app.bench().scene().data;
  const auto of_class = static_cast<std::size_t>(std::max(label, 0));
  std::vector<Command> commands;
  if (x.isUndefined()) {
    commands = {edit::DeletePoints{{index}}};
  } else if (index >= data.size()) {
    commands = {edit::AddPoint{vector_of(x), 1, of_class}};
  } else {
    if (!std::ranges::equal(data.point(index), vector_of(x))) commands = {edit::MovePoints{{index}, vector_of(x)}};
    if (data.class_of(index) != of_class) commands.emplace_back(edit::SetClass{{index}, of_class});
  }
  Result<void> outcome;
  for (const Command& command : commands) outcome = outcome.and_then([&] { return app.request(command); });
  if (outcome && !x.isUndefined())
    app.screen().editing.selection = {std::min(index, app.bench().scene().data->size() - 1)};
  app.screen().plot().fit_wanted = true;
  return done(outcome);
}

/// Each class's name, where there are more than two.
val class_names(App& app) { return val::array(app.bench().scene().schema->classes); }

std::string point_note(App& app, std::size_t index) {
  return index < app.bench().scene().data->size() ? ui::note_on_point(app.context(), index) : "";
}

val number_typed(const std::string& text) {
  return answer(ui::parse_number(text).transform([](double value) { return val(value); }));
}

val choices() {
  const auto choice = [](const auto& row) {
    return object({{"id", std::string(row.id)}, {"label", ui::phrase(row.name)}});
  };
  const auto grouped = [&](const Learner& row) { return with(choice(row), {{"group", ui::phrase(row.group)}}); };
  return object({{"presets", list_of(presets(), choice)}, {"algorithms", list_of(learners(), grouped)}});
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
      .function("chooseLearner", &choose_learner)
      .function("settingFields", &setting_fields)
      .function("setSetting", &set_setting)
      .function("setSoftMargin", &set_soft_margin)
      .function("restoreUnits", &restore_units)
      .function("choosePoint", &choose_point)
      .function("screenControls", &screen_controls)
      .function("listControls", &list_controls)
      .function("operate", &App::operate)
      .function("holdOut", &hold_out)
      .function("classNames", &class_names)
      .function("pointNote", &point_note)
      .function("editPoint", &edit_point);
  emscripten::function("choices", &choices);
  emscripten::function("typedText", &typed_text);
  emscripten::function("numberTyped", &number_typed);
}

}  // namespace novikoff::bindings
