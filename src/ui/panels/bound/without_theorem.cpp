#include <algorithm>

#include "ui/kit/glossary.hpp"
#include "ui/kit/table.hpp"
#include "ui/names.hpp"
#include "ui/panels/bound/figures.hpp"
#include "ui/panels/bound/forms.hpp"

namespace novikoff::ui {
namespace {

const char* why_no_kesler_bound(const Context& ui, BoundForm form) {
  if (form == BoundForm::unknown) {
    return "This problem is too large to solve for γ, since each point needs a constraint for every wrong class. If "
           "the classes are separable, the bound is 2(R/γ)².";
  }
  return ui.training().bias_in_use()
             ? "No weights give every point's own class the largest score, so the theorem does not apply."
             : "Without a bias, no weights give every point's own class the largest score, so the theorem does not "
               "apply.";
}

/// Leads that cannot all be positive, since a weighted sum of them is 0 for any weights.
[[gnu::noinline]] void draw_kesler_witness(const Context& ui) {
  if (!ui.screen.arrangement.fold("weaker", "Why no weights can do it")) return;
  const auto& constraints = ui.analysis().kesler()->constraints;
  note(
      "Each of these points must score higher in its class than in its rival. But for every class, Σ share·x̂ is the "
      "same over the rows where it is the class as over those where it is the rival. So Σ share·(own score − rival's "
      "score) = 0 for any weights, and one of these points is always wrong.",
      "bound.witness");
  const Table table{"witness",
                    {{"point", "", 0.6F}, {"class"}, {"rival"}, {"share", "The shares sum to 1."}},
                    constraints.size(),
                    24 * static_cast<float>(std::min<std::size_t>(constraints.size(), 6) + 1) + 2};
  const auto clicked = table.draw([&](std::size_t row) {
    const KeslerSeparation::Constraint& each = constraints[row];
    cell(ui.named("x", each.point));
    cell(class_label(ui.scene(), ui.train().class_of(each.point), 160));
    cell(class_label(ui.scene(), each.rival, 160));
    cell(number(each.weight));
  });
  if (clicked) ui.select(constraints[*clicked].point);
}

}  // namespace

const char* why_theorem_fails(const Context& ui, BoundForm form) {
  if (ui.learner().all_classes() && form != BoundForm::undecided) return why_no_kesler_bound(ui, form);
  const bool linear = ui.training().kernel_in_use().linear();
  if (form == BoundForm::unknown)
    return "γ cannot be worked out here: the kernel overflows, or there are too many points for it.";
  if (form == BoundForm::undecided) return ui.analysis().separation().witness->message();
  if (ui.analysis().separation().witness->through_origin) {
    return "Nothing through the origin separates these points, so the theorem does not apply. A bias would help.";
  }
  if (!linear) return "This kernel cannot separate these points, so the theorem does not apply.";
  if (!ui.feature_map().formulas().empty())
    return "No plane separates these points on these features, so the theorem does not apply.";
  return ui.train().features() == 2
             ? "No line separates these points, so the theorem does not apply: the hulls share a point."
             : "No plane separates these points, so the theorem does not apply: the hulls share a point.";
}

void draw_without_theorem(const Context& ui, const Run& run, BoundForm form) {
  paragraph("bound.why", why_theorem_fails(ui, form));
  const Cycle* cycle = run.cycle();
  note(cycle ? phrase("{} {}", outcome_of(ui, run),
                      counted(cycle->period, "It repeats every {} update.", "It repeats every {} updates."))
             : outcome_of(ui, run),
       "bound.outcome");
  if (form == BoundForm::not_separable && ui.learner().all_classes()) draw_kesler_witness(ui);
  const SoftBound* soft = ui.analysis().soft_bound_for(ui.training());
  if (!soft || !ui.screen.arrangement.fold("weaker", "A weaker bound that still holds")) return;
  const double limit = soft->limit(run.corrections());
  const BoundCount so_far{.now = static_cast<double>(run.progress().mistakes)};
  draw_count_and_limit(so_far, "((R + D)/γ)²", limit,
                       "Freund and Schapire's bound holds for any u and γ, but grows with the run.");
  draw_gauge(so_far, limit);
  note("Freund and Schapire's form holds instead. It grows with D, so it promises no end.", "bound.weaker");
  figure("bound.radius", "radius R", number(soft->radius.length), meaning_of("R"));
  ImGui::SameLine(0, 22);
  figure("bound.gamma", "chosen γ", number(soft->gamma),
         "A margin chosen from the data, which some points do not reach.");
  ImGui::SameLine(0, 22);
  figure("bound.deviation", "shortfall D", number(soft->deviation(run.corrections())),
         "D² = Σ max(0, γ − y u·x̂)², summed over the updates made so far.");
}

}  // namespace novikoff::ui
