#include "ui/kit/table.hpp"
#include "ui/panels/arithmetic.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

const char* role_name(Role role) {
  switch (role) {
    case Role::outside: return "outside";
    case Role::touching: return "on it, α = 0";
    case Role::support: return "support";
    case Role::bounded: return "α = C";
    case Role::wrong_side: return "α = C, wrong";
    case Role::violating: return "violates";
  }
  std::unreachable();
}

void draw_condition(std::string_view name, Text formula, double residual, bool holds, Text help) {
  ImGui::BeginGroup();
  text(holds ? icon::check : icon::close, holds ? palette().good : palette().bad);
  ImGui::SameLine();
  text(formula);
  ImGui::SameLine();
  const std::string value = number(residual, 2);
  align_right(text_size(value).x + 2);
  text(value, holds ? palette().muted : palette().bad);
  ImGui::EndGroup();
  probe::record(name, phrase(holds ? "holds: {}" : "fails: {}", value));
  explain(help);
}

void draw_conditions(const Context& ui, const Run& run) {
  const KktReport& kkt = *run.metrics().kkt;
  const bool hard = !ui.training().has_soft_margin();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 3});
  const bool optimal = kkt.stationary && kkt.balanced && kkt.box == 0 && kkt.feasible && kkt.complementary;
  paragraph("kkt.verdict", optimal ? "Every condition holds." : "Not every condition holds yet.",
            optimal ? palette().good : palette().bad, Font::bold);
  if (run.model().plane()) {
    draw_condition("kkt.stationarity", "w = Σαyx", kkt.stationarity, kkt.stationary,
                   "Stationarity in w. The residual is ‖w − Σαyx‖.");
  }
  if (ui.training().bias_in_use()) {
    draw_condition("kkt.balance", "Σαy = 0", kkt.balance, kkt.balanced, "Stationarity in b. The residual is |Σαy|.");
  }
  const bool squared = has_squared_hinge(ui);
  draw_condition("kkt.box", hard || squared ? "α ≥ 0" : "0 ≤ α ≤ C", kkt.box, kkt.box == 0,
                 "Dual feasibility. The residual is how far any α is outside.");
  if (squared) {
    draw_condition("kkt.feasibility", "α = 2Cξ", kkt.violation(), kkt.feasible && kkt.complementary,
                   "Stationarity in ξ. The residual is the largest difference between a point's slack and its α/2C.");
  } else {
    draw_condition("kkt.feasibility", hard ? "y·f ≥ 1" : "y·f ≥ 1 where α < C", kkt.feasibility, kkt.feasible,
                   "Primal feasibility. The residual is the largest 1 − y·f among the points that may have no slack.");
    draw_condition("kkt.complementarity", hard ? "α(y·f − 1) = 0" : "y·f ≤ 1 where α > 0", kkt.complementarity,
                   kkt.complementary,
                   "Complementary slackness. The residual is the largest y·f − 1 among the points with α > 0.");
  }
  if (!hard && ui.training().smo.weighting != Weighting::equal)
    note("Each point's C is multiplied by its class's weight.");
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

}  // namespace

void draw_kkt_tab(const Context& ui, const Run& run) {
  alpha_overflows(run) ? note_alpha_overflow() : draw_conditions(ui, run);
  const bool soft = ui.training().has_soft_margin();
  Table table{"kkt",
              {{"point", "", 0.9F}, {"α"}, {"y·f(x)"}, {"state", "Where it stands to the margin", 1.5F}},
              ui.train().size(),
              0,
              ui.selected()};
  if (soft) table.columns.insert(table.columns.end() - 1, {"ξ", "The slack, max(0, 1 − y·f)"});
  ui.select(table.draw([&](std::size_t i) {
    const int label = ui.train().label(i);
    const double score = run.metrics().scores[i];
    const Role role = run.metrics().kkt->roles[i];
    point_cell(ui.analysis().scene_index(i), label);
    const bool on_margin = role == Role::support || role == Role::touching;
    cell(apart_from(run.metrics().kkt->limits[i], run.model().alpha(i)));
    cell(on_margin ? number(label * score) : apart_from(1, label * score));
    if (soft) cell(number(on_margin ? 0 : slack_of(label, score)));
    // The squared hinge puts no limit on α.
    const bool unlimited = has_squared_hinge(ui) && (role == Role::bounded || role == Role::wrong_side);
    cell(role_name(unlimited ? Role::support : role), role == Role::violating ? palette().bad : palette().muted);
  }));
}

}  // namespace novikoff::ui
