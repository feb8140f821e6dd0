#include <algorithm>

#include "ui/judging/hold_out.hpp"
#include "ui/judging/judging_button.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/tabs/chart_tabs.hpp"

namespace novikoff::ui {
namespace {

struct Tab {
  Detail detail;
  Option option;
  void (*draw)(const Context&, const Run&);
};

constexpr std::array all_tabs{
    Tab{Detail::support, {"support", "Support", "The solution, from its support vectors"}, draw_support_tab},
    Tab{Detail::kkt, {"kkt", "KKT", "The conditions that the optimum meets"}, draw_kkt_tab},
    Tab{Detail::steps, {"steps", "Steps", "The textbook's iteration table"}, draw_steps_tab},
    Tab{Detail::alpha, {"alpha", " α ", "The multipliers, and w from them"}, draw_alpha_tab},
    Tab{Detail::gram, {"gram", "Gram", "The inner products, and what they save"}, draw_gram_tab},
    Tab{Detail::threshold, {"threshold", " θ ", "The margin that is reached as θ grows"}, draw_threshold_tab},
    Tab{Detail::margins, {"margins", "Margins", "Functional and geometric margins"}, draw_margins_tab},
    Tab{Detail::losses, {"losses", "Losses", "Five losses against y·f(x), with the points on them"}, draw_losses_tab},
    Tab{Detail::predict, {"predict", "Predict", "New points, and a test set"}, draw_predict_tab},
};

bool applies(const Tab& tab, const Training& training) {
  if (tab.detail == Detail::alpha || tab.detail == Detail::gram) return training.step_kind() == StepKind::dual_update;
  return lists(training.learner().tabs, tab.option.id) &&
         (tab.detail != Detail::margins || training.kernel_in_use().linear());
}

}  // namespace

void draw_details(const Context& ui) {
  // Its switch is on a tab that may have gone.
  if (!applies(*std::ranges::find(all_tabs, Detail::margins, &Tab::detail), ui.training()))
    ui.screen.panels.hand_line.reset();
  // Where there is no model, holding out points can still be the cause or the cure.
  const bool modelled = ui.has_model() || ui.solving();
  if (!modelled && (!ui.shows(Part::holdout) || ui.scene().data->empty())) return;
  std::vector<const Tab*> shown;
  std::vector<Option> options;
  std::size_t chosen = 0;
  for (const Tab& tab : all_tabs) {
    if (!applies(tab, ui.training()) || (!modelled && tab.detail != Detail::predict)) continue;
    // At w = 0 every point has the same losses, and the first screen is simpler without them.
    if (tab.detail == Detail::losses && ui.before_first_step() && ui.screen.panels.detail != tab.detail) continue;
    if (tab.detail == ui.screen.panels.detail) chosen = shown.size();
    shown.push_back(&tab);
    options.push_back(tab.option);
  }

  // A table scrolls by itself, so it can make do with a few rows. Under a finger the buttons above it take more room.
  const float least = shown[chosen]->detail == Detail::steps ? for_pointer(ImGui::GetFrameHeight() + 104, 330) : 300;
  const Card card("details",
                  {.height = modelled ? std::max(least, ImGui::GetContentRegionAvail().y) : 0, .padding = {12, 8}});
  keyboard::group("Tabs");
  if (ui.presenting() ? dropdown("tab", options, chosen) : tabs("tab", options, chosen))
    ui.screen.panels.detail = shown[chosen]->detail;
  draw_judging_button(ui);
  if (shown[chosen]->detail == Detail::predict && !shows_lab_tab(ui, LabTab::test)) {
    draw_accuracies(ui);
    // Other tabs may appear, and the slider must stay under the pointer.
    if (draw_hold_out(ui)) ui.screen.panels.detail = Detail::predict;
  }
  if (ui.solving()) note("Solving…", "details.held");
  if (!ui.has_model()) return;
  ImGui::BeginChild(std::string(options[chosen].id).c_str());
  shown[chosen]->draw(ui, *ui.run());
  ImGui::EndChild();
}

}  // namespace novikoff::ui
