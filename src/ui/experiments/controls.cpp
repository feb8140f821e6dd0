#include <algorithm>

#include "ui/experiments/tabs.hpp"

namespace novikoff::ui {

void keep_experiment_settings(const Context& ui, const ExperimentSettings& settings) {
  if (settings != ui.scene().experiments) ui.send(edit::SetExperiments{settings});
}

void count_field(const char* name, Text label, std::size_t& value, Text help) {
  row_label(label, help);
  auto typed = static_cast<double>(value);
  if (!number_field(name, typed)) return;
  value = typed >= 0 && typed <= 1e9 && typed == std::floor(typed) ? static_cast<std::size_t>(typed) : 0;
}

void draw_rival_menu(const Context& ui, const char* name) {
  if (!ui.permits(edit::Pin{})) return;
  std::vector<Option> options{{"none", "No other learner"}};
  for (const Learner& each : learners()) options.push_back({each.id, each.name, each.help});
  const std::optional<Training>& pinned = ui.scene().pinned;
  const std::size_t before = pinned ? std::to_underlying(pinned->algorithm) + std::size_t{1} : 0;
  std::size_t chosen = before;
  row_label("Against", "The pinned run is the second learner. It gets the same points in every trial.");
  dropdown(name, options, chosen, {}, -1);
  if (keyboard::listing()) {
    std::vector<std::string> labels;
    labels.reserve(options.size());
    for (const Option& option : options) labels.push_back(phrase(option.label));
    chosen = keyboard::choice(name, std::move(labels), before).value_or(chosen);
  }
  if (chosen == before) return;
  edit::Pin pin;
  if (chosen > 0) pin.training.emplace(ui.training()).algorithm = static_cast<Algorithm>(chosen - 1);
  ui.send(pin);
}

void offer_known_target(const Context& ui, const char* name, Look look) {
  const edit::LoadPreset load{"target"};
  if (ui.permits(load) && button(name, "Generate points with a known target", {}, look)) ui.send(load);
}

bool can_load_trials(const Context& ui) {
  const bool generates = ui.scene().experiments.repeat.fresh == Fresh::data;
  return ui.permits(edit::LoadTrial{.recipe = generates ? ui.scene().recipe : std::nullopt});
}

void load_trial(const Context& ui, std::size_t trial) {
  ui.send(ui.bench.generalisation().loading(trial));
  ui.send(Action::run_to_end);
}

}  // namespace novikoff::ui
