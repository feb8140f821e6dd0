#include "ui/kit/equation.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/bound/figures.hpp"
#include "ui/panels/bound/forms.hpp"
#include "ui/run_facts.hpp"
#include "workbench/document/presets.hpp"

namespace novikoff::ui {
namespace {

/// The SVM's margin is an easy thing to take for γ. Where that would mislead, the card says by how much.
void draw_wrong_bound(const Context& ui, const Run& run) {
  const double wrong = ui.analysis().invalid_bound_from_svm_margin();
  if (static_cast<double>(run.timeline().frontier().mistakes) <= wrong) return;
  note(phrase("The SVM's margin, {}, ignores the length of b; γ does not. In γ's place it would promise at most {}.",
              ui.analysis().linear().svm->margin, whole_limit(wrong)),
       "bound.wrong");
}

/// A run that cannot finish in time looks like one on data that is not separable, so the card tells them apart.
void draw_why_so_long(const Context& ui, const Run& run, const MistakeBound& bound) {
  const Stop stop = run.timeline().frontier().stop;
  if (bound.limit < 1e7 || (stop != Stop::running && stop != Stop::cap) || ui.picking()) return;
  paragraph("bound.slow",
            phrase("These points are separable, so the run would end. But R is {} times γ, and the mistakes can grow "
                   "with the square of that.",
                   brief(bound.radius.length / bound.gamma, 2)),
            palette().text, Font::small);
  const bool looking = ui.screen.panels.laboratory && ui.screen.panels.lab.tab == LabTab::rescale;
  if (looking || ui.learner().theorem != Theorem::novikoff || ui.training().scale != Scale::none ||
      !ui.scene().schema->rescalings.empty() || !ui.shows(Part::laboratory))
    return;
  if (!button("bound.rescale", "See what rescaling does", "Compare with the features centred or standardised",
              Look::primary, {-1, 0}))
    return;
  ui.screen.panels.laboratory = true;
  ui.screen.panels.lab.tab = LabTab::rescale;
}

/// A newcomer has not yet met k, R or γ. An embedding page that names this card wants them from the start.
bool is_first_sight(const Context& ui) {
  return ui.before_first_step() && ui.scene().preset == first_preset && !ui.screen.host.parts.names_any({Part::bound});
}

/// A limit's formula, and what the theorem says.
struct Statement {
  const char* formula;
  const char* claim;
};

Statement statement_of(const Context& ui, const Guarantee& guarantee) {
  switch (ui.learner().theorem) {
    case Theorem::margin:
      return {"(R² + 2θ/η)/γ²", "The margin perceptron can make no more updates than this. It is rounded up from {}."};
    case Theorem::multiclass:
      return {"2(R/γ)²", "The multi-class perceptron can make no more mistakes than this. It is rounded up from {}."};
    case Theorem::passive_aggressive:
      if (guarantee.counted == Guarantee::Counted::squared_losses)
        return {"(R/γ)²",
                "With no limit on its steps, passive-aggressive's squared losses sum to no more than this (Crammer et "
                "al., 2006). It is rounded up from {}."};
      return {
          "max(R², 1/C)/γ²",
          "Passive-aggressive can make no more mistakes than this (Crammer et al., 2006). It is rounded up from {}."};
    default:
      return {"(R/γ)²",
              "Novikoff's bound: the perceptron can make no more mistakes than this. It is rounded up from {}."};
  }
}

/// The limit's formula with the numbers in it. It has more digits than the figure, which is rounded up.
[[gnu::noinline]] void draw_limit_sum(const Context& ui, const MistakeBound& bound, const Guarantee& guarantee,
                                      const char* formula) {
  constexpr int result_digits = 6;
  const Training& training = ui.training();
  const auto radius_squared = static_cast<double>(bound.radius.squared);
  const double gamma_squared = square(bound.gamma);
  const double threshold = training.perceptron.threshold;
  const double rate = training.rate_in_use();
  const Theorem theorem = ui.learner().theorem;
  const bool limited = theorem == Theorem::passive_aggressive && training.smo.penalty != hard_margin;

  Equation sum{{{radius_squared, theorem == Theorem::multiclass ? 2.0 : 1.0, gamma_squared}}, guarantee.limit};
  if (theorem == Theorem::margin) sum.terms.push_back({threshold, 2 / rate, gamma_squared});
  if (limited) sum.terms[0].a = std::max(radius_squared, 1 / training.smo.penalty);
  const auto [digits, equals] = Precision::of({sum}, result_digits);
  std::string top = number(radius_squared, digits);
  if (theorem == Theorem::margin) top = phrase("({} + 2×{}/{})", top, number(threshold, digits), factor(rate, digits));
  if (theorem == Theorem::multiclass) top = "2×" + top;
  if (limited) top = phrase("max({}, 1/{})", top, factor(training.smo.penalty, digits));
  note(phrase("{} = {}/{} {} {}", formula, top, factor(gamma_squared, digits), equals,
              number(guarantee.limit, result_digits)),
       "bound.sum");
}

/// The margin perceptron's second promise, between the margin now and the best that there is.
[[gnu::noinline]] void draw_margin_reached(const Context& ui, const Run& run, const MistakeBound& bound,
                                           double promised) {
  const std::optional<double> reached = margin_reached(ui.player());
  const bool ended = run.progress().stop == Stop::converged;
  ImGui::Separator();
  figure("bound.promised", "guaranteed", number(promised),
         "When the run converges, its margin is at least γθ/(2θ + ηR²). That tends to γ/2 as θ grows.");
  ImGui::SameLine(0, 18);
  figure("bound.reached", ended ? "margin reached" : "margin now", reached ? number(*reached) : "—",
         "min y·f(x)/‖(w, b)‖. Like γ, and unlike the SVM's margin, it counts b in the length.",
         ended ? palette().good : palette().accent);
  ImGui::SameLine(0, 18);
  figure("bound.share", "share of γ", reached && *reached > 0 ? percent(std::min(1.0, *reached / bound.gamma)) : "—",
         "No plane has a wider margin than γ.");
  const double threshold = ui.training().perceptron.threshold;
  const double rate = ui.training().rate_in_use();
  const auto radius_squared = static_cast<double>(bound.radius.squared);
  constexpr int digits = usual_digits + 1;
  note(phrase("At the end, at least γθ/(2θ + ηR²) = {}×{}/(2×{} + {}×{}).", number(bound.gamma, digits),
              number(threshold, digits), number(threshold, digits), number(rate, digits),
              number(radius_squared, digits)),
       "bound.promise");
}

std::string what_any_order_makes(const Context& ui, const Guarantee& guarantee) {
  const std::string most = whole_limit(guarantee.limit);
  if (guarantee.counted == Guarantee::Counted::updates) return phrase("No order can make more than {} updates.", most);
  if (guarantee.counted == Guarantee::Counted::squared_losses)
    return phrase("A mistake has ℓ ≥ 1, so no order can make more than {} mistakes.", most);
  if (ui.learner().theorem == Theorem::passive_aggressive)
    return phrase("No order can make more than {} mistakes. The updates have no limit.", most);
  const AllOrders* orders = ui.bench.laboratory().orders().job();
  if (ui.learner().theorem == Theorem::novikoff && orders != nullptr && orders->extremes())
    return phrase("The worst possible order makes {}.", orders->worst()->picks.size());
  return phrase("No order can make more than {}.", most);
}

}  // namespace

void draw_theorem(const Context& ui, const Run& run, BoundForm form) {
  const MistakeBound& bound = *ui.analysis().separation().bound;
  const Guarantee guarantee = *ui.analysis().guarantee(ui.training());
  const double limit = guarantee.limit;
  const bool novikoff = ui.learner().theorem == Theorem::novikoff;
  if (novikoff && is_first_sight(ui)) {
    paragraph("bound.outcome",
              phrase("The perceptron must stop: in any order, it makes at most {} mistakes on these points.",
                     whole_limit(limit)));
    return;
  }
  const BoundCount so_far = BoundCount::of(run, guarantee);
  const auto [formula, claim] = statement_of(ui, guarantee);
  if (form == BoundForm::any_start) {
    draw_count_and_limit(so_far, "general bound", limit, "The larger root k of (u·ŵ₀ + kηγ)² = ‖ŵ₀‖² + kη²R².");
  } else {
    draw_count_and_limit(so_far, formula, limit, phrase(claim, number(limit, 15)));
  }
  draw_lengths_beside(ui, bound);
  draw_gauge(so_far, limit);
  if (!novikoff) draw_limit_sum(ui, bound, guarantee, formula);
  note(phrase("{} {}", outcome_of(ui, run), what_any_order_makes(ui, guarantee)), "bound.outcome");
  if (form == BoundForm::any_start) {
    note(phrase("The start is not zero, so (R/γ)² = {} does not hold. This is the general form.",
                upper_limit(bound.limit)),
         "bound.why");
  }
  if (novikoff && form == BoundForm::zero_start) draw_wrong_bound(ui, run);
  if (ui.learner().theorem != Theorem::passive_aggressive) draw_why_so_long(ui, run, bound);
  if (guarantee.least_margin) draw_margin_reached(ui, run, bound, *guarantee.least_margin);
}

}  // namespace novikoff::ui
