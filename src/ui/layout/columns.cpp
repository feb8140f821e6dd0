#include "ui/layout/columns.hpp"

#include "ui/homework/homework.hpp"
#include "ui/panels/classes_card.hpp"
#include "ui/panels/comparison.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

constexpr std::initializer_list<Part> results{Part::bound, Part::explanation, Part::details};
constexpr std::initializer_list<Part> choices{Part::points, Part::preset, Part::generator, Part::algorithm};

}  // namespace

bool laboratory_open(const Context& ui) { return ui.screen.panels.laboratory && ui.shows(Part::laboratory); }

bool has_results(const Context& ui) {
  return ui.screen.host.parts.has_any(results) || laboratory_open(ui) || ui.practising();
}

bool has_settings(const Context& ui) {
  const Parts& parts = ui.screen.host.parts;
  return parts.has_any(choices) ||
         std::ranges::any_of(settings(), [&](const Setting& each) { return parts.has(each); });
}

bool has_many_settings(const Context& ui) {
  return ui.shows(Part::points) || (ui.shows(Part::preset) && ui.shows(Part::algorithm));
}

bool has_two_tabs(const Context& ui) { return has_many_settings(ui) && has_results(ui) && !ui.practising(); }

bool asks_for_results(const Context& ui) {
  return ui.screen.host.parts.names_any(results) || ui.screen.panels.results_wanted || ui.practising();
}

bool asks_for_settings(const Context& ui) {
  const Parts& parts = ui.screen.host.parts;
  return parts.names_any(choices) ||
         std::ranges::any_of(settings(), [&](const Setting& each) { return parts.names(each); });
}

void draw_settings(const Context& ui) {
  draw_data_panel(ui);
  draw_algorithm_panel(ui);
  if (ui.shows(Part::points)) draw_points_panel(ui);
}

void draw_results(const Context& ui, bool with_laboratory) {
  if (ui.practising()) draw_practice_card(ui);
  const bool explains = ui.shows(Part::explanation) && !with_laboratory;
  const bool judging = with_laboratory && ui.screen.panels.lab.judging();
  {
    const ExactNumbers exact(ui.exact_forms());
    if (explains) draw_classes_card(ui);
    if (explains && ui.bench.pinned()) draw_comparison_card(ui);
    if (explains) draw_step_card(ui);
    const bool details = !with_laboratory && ui.shows(Part::details) && (!ui.presenting() || ui.screen.panels.detail);
    // A clicker cannot scroll, so the tab that a presenter has chosen comes before the bound.
    if (details && ui.presenting()) draw_details(ui);
    if (ui.shows(Part::bound) && !judging) draw_bound_card(ui);
    if (details && !ui.presenting()) draw_details(ui);
  }
  if (with_laboratory) draw_laboratory(ui, judging ? 0 : std::max(430.0F, ImGui::GetContentRegionAvail().y));
}

void draw_in_one_column(const Context& ui) {
  if (!has_two_tabs(ui)) {
    // The question comes first, so that a phone shows it whole.
    if (!ui.practising()) draw_settings(ui);
    draw_results(ui, laboratory_open(ui));
    if (ui.practising()) draw_settings(ui);
    return;
  }
  static constexpr std::array sections{Option{"run", "Results"}, Option{"settings", "Data and algorithm"}};
  keyboard::group("Layout");
  bool& on_settings = ui.screen.panels.on_settings;
  if (std::size_t chosen = on_settings ? 1 : 0; tabs("section", sections, chosen)) {
    on_settings = chosen == 1;
    // At the foot of the screen, the choice would change nothing that is in view.
    if (ImGui::GetItemRectMax().y > 0.8F * ImGui::GetIO().DisplaySize.y) ImGui::SetScrollHereY(0.5F);
  }
  on_settings ? draw_settings(ui) : draw_results(ui, laboratory_open(ui));
}

}  // namespace novikoff::ui
