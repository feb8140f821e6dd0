#include "ui/panels/panels.hpp"
#include "ui/panels/setting_control.hpp"

namespace novikoff::ui {
namespace {

/// One that is seldom changed is folded away, unless it has been changed or the embedding page names it.
bool is_folded(const Context& ui, const Setting& setting) {
  return (setting.seldom_changed || setting.of_data) && setting.is_default(ui.training()) &&
         !ui.screen.host.parts.names(setting);
}

/// The table's rows by group. The groups come in the order of their first rows.
std::vector<Algorithm> in_menu_order() {
  std::vector<Algorithm> order;
  for (const Learner& each : learners()) {
    const auto in_group = [&](Algorithm other) { return learner_of(other).group == std::string_view(each.group); };
    const auto last = std::ranges::find_last_if(order, in_group);
    order.insert(last.empty() ? order.end() : last.begin() + 1, static_cast<Algorithm>(&each - learners().data()));
  }
  return order;
}

}  // namespace

void draw_learner_menu(const Context& ui, float width) {
  static const std::vector<Algorithm> order = in_menu_order();
  std::vector<Option> options;
  std::string_view group;
  for (const Algorithm algorithm : order) {
    const Learner& each = learner_of(algorithm);
    const bool under_heading = std::exchange(group, each.group) == each.group;
    options.push_back({each.id, each.name, each.help, under_heading ? "" : each.group, each.purpose});
  }
  Training training = ui.training();
  auto chosen = static_cast<std::size_t>(std::ranges::find(order, training.algorithm) - order.begin());
  if (!dropdown("algorithm", options, chosen, {}, width) || order[chosen] == training.algorithm) return;
  training.algorithm = order[chosen];
  ui.send(edit::SetTraining{training});
}

void draw_algorithm_panel(const Context& ui) {
  const auto is_shown = [&](const Setting& setting) {
    return has_control(ui, setting) && !is_beside_data(ui, setting);
  };
  if (!ui.shows(Part::algorithm) && std::ranges::none_of(settings(), is_shown)) return;
  const Card card("algorithm");
  heading(ui.shows(Part::algorithm) ? "Algorithm" : ui.learner().name);
  if (ui.shows(Part::algorithm)) draw_learner_menu(ui);
  keyboard::group("Algorithm");
  const auto can_fold = [&](const Setting& setting) { return is_shown(setting) && is_folded(ui, setting); };
  const bool unfolded = ui.screen.arrangement.is_open("more", false);
  for (const bool of_data : {false, true}) {
    for (const Setting& setting : settings()) {
      if (setting.of_data == of_data && is_shown(setting) && (unfolded || !is_folded(ui, setting)))
        draw_control(ui, setting);
    }
  }
  if (std::ranges::any_of(settings(), can_fold) &&
      disclosure("fold.more", unfolded ? "Fewer settings" : "More settings", unfolded)) {
    ui.screen.arrangement.set_open("more", !unfolded);
  }
  if (ui.learner().problem) note(ui.learner().problem);
}

}  // namespace novikoff::ui
