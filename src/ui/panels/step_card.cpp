#include "core/model/losses.hpp"
#include "ui/homework/homework.hpp"
#include "ui/judging/tabs.hpp"
#include "ui/kit/glossary.hpp"
#include "ui/narration.hpp"
#include "ui/panels/arithmetic.hpp"
#include "ui/panels/class_arithmetic.hpp"
#include "ui/panels/held.hpp"
#include "ui/panels/online_arithmetic.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

bool cannot_converge(const Context& ui) {
  return ui.learner().theorem != Theorem::none && ui.analysis().form(ui.training()) == BoundForm::not_separable;
}

/// Only SMO takes a kernel.
void offer_soft_margin(const Context& ui, Look look) {
  edit::SetTraining soft{ui.training()};
  soft.training.kernel = ui.training().kernel_in_use();
  const bool linear = soft.training.kernel.linear();
  soft.training.algorithm = linear ? Algorithm::soft_svm : Algorithm::smo;
  soft.training.smo.penalty = 1;
  const char* help = linear ? "Switch to the soft-margin SVM with C = 1" : "Switch to SMO with C = 1";
  if (ui.permits(soft) && button("step.soften", "Use a soft margin", help, look)) load_model(ui, soft.training);
}

/// When an online learner ends. Empty if there is nothing simple to say.
const char* goal_of(const Context& ui) {
  if (cannot_converge(ui)) return "These points are not separable, so some point will always be wrong.";
  switch (ui.training().algorithm) {
    case Algorithm::margin_perceptron: return "It goes on until every point has y·f(x) > θ.";
    case Algorithm::passive_aggressive:
      return "It goes on until every point has y·f(x) ≥ 1, which it may reach only in the limit.";
    case Algorithm::pegasos: return "It never stops by itself: its steps grow shorter until the cap.";
    default: return ui.learner().theorem == Theorem::none ? "" : "It goes on until no point is wrong.";
  }
}

void draw_start(const Context& ui, const Run& run) {
  if (run.progress().stop == Stop::not_separable || run.progress().stop == Stop::range) return;
  if (run.progress().stop == Stop::running || ui.before_first_step()) paragraph("step.opening", opening_of(ui));
  if (const Text goal = goal_of(ui); ui.before_first_step() && !ui.picking() && !goal.empty()) note(goal, "step.goal");
  const Model& model = run.metrics().snapshot.working;
  const std::string weights = model.dual() ? phrase("α = 0,  b = {}", model.bias()) : model_text(model);
  note(ui.learner().all_classes() ? phrase("Every class has {}", weights) : weights, "step.model");
  explain(phrase("{} {}", meaning_of(model.dual() ? "α" : "w"), meaning_of("b")));
  if (cannot_converge(ui)) offer_soft_margin(ui, Look::plain);
}

void offer_direct_solver(const Context& ui) {
  Training direct = ui.training();
  direct.algorithm = Algorithm::soft_svm;
  offer_model(ui, "step.direct", "Solve it directly", direct);
}

void offer_wider_kernel(const Context& ui, double width) {
  edit::SetTraining wider{ui.training()};
  wider.training.kernel.scale = rbf_scale(width);
  wider.training.gamma_from_data = false;
  if (ui.permits(wider) && button("step.widen", phrase("Use σ = {}", width))) ui.send(wider);
}

void offer_standardising(const Context& ui) {
  edit::SetTraining scaled{ui.training()};
  scaled.training.scale = Scale::standard;
  if (ui.permits(scaled) && button("step.standardise", "Standardise the features")) ui.send(scaled);
}

std::string why_converged(const Context& ui, const Run& run) {
  if (ui.learner().theorem == Theorem::margin)
    return phrase("Converged: every point has y·f(x) > θ = {}.", ui.training().perceptron.threshold);
  if (ui.learner().theorem == Theorem::passive_aggressive)
    return phrase("Converged: every point has y·f(x) ≥ 1, as far as doubles can tell.");
  if (ui.learner().online()) return phrase("Converged: a whole pass finds no mistake.");
  if (ui.learner().exact()) return run.metrics().fit.errors == 0 ? phrase("Solved: no point is inside the band.") : "";
  if (ui.learner().step == StepKind::solution)
    return phrase("Solved: the duality gap is {} of the objective.", number(run.metrics().kkt->gap(), 2));
  const double violation = run.metrics().kkt->violation();
  const double tolerance = ui.training().smo.tolerance;
  if (violation <= tolerance) return phrase("Converged: the KKT conditions hold to within {}.", tolerance);
  return phrase("Converged as far as doubles allow: the KKT conditions hold to within {}.", upper_limit(violation));
}

/// The cap is this run's usual end, and no failure.
bool nears_a_limit(const Context& ui) {
  return ui.training().algorithm == Algorithm::pegasos ||
         (ui.learner().theorem == Theorem::passive_aggressive && ui.analysis().separation().bound);
}

std::string why_capped(const Context& ui, const Run& run) {
  // Where updates are dear, they have a cap too.
  const bool of_epochs = ui.learner().online() && run.progress().epochs >= run.cap();
  const std::uint64_t cap = of_epochs || !ui.learner().online() ? run.cap() : run.progress().steps;
  if (nears_a_limit(ui)) {
    const std::string stopped =
        phrase(of_epochs ? "Stopped at the cap of {} epochs." : "Stopped at the cap of {} steps.", cap);
    if (ui.training().algorithm == Algorithm::pegasos) return phrase("{} Pegasos never stops by itself.", stopped);
    return phrase("{} It may converge only in the limit: the largest loss is now ℓ = {}.", stopped,
                  hinge_loss(run.least_margin()));
  }
  if (of_epochs && cannot_converge(ui))
    return phrase("Not separable: it stopped at the cap of {} epochs, and would never converge.", cap);
  return phrase(
      of_epochs ? "Stopped at the cap of {} epochs, not converged." : "Stopped at the cap of {} steps, not converged.",
      cap);
}

std::string why_stopped(const Context& ui, const Run& run) {
  const Learner& learner = ui.learner();
  switch (run.progress().stop) {
    case Stop::converged: return why_converged(ui, run);
    case Stop::cap: return why_capped(ui, run);
    case Stop::range: return phrase(learner.why_out_of_range(run.progress()));
    case Stop::not_separable: return phrase(ui.analysis().separation().witness.value_or(Witness{}).message());
    case Stop::stopped:
    case Stop::waiting:
    case Stop::running: break;
  }
  return ui.picking() && !ui.before_first_step() ? phrase("Click a point to visit it. The ringed ones are wrong now.")
                                                 : "";
}

void draw_kept(const Context& ui, const Run& run) {
  const StepMetrics& metrics = run.metrics();
  if (const auto& kept = metrics.snapshot.kept) {
    const std::string errors = counted(metrics.fit.errors, "{} error", "{} errors");
    fact("step.kept", ui.learner().kept.name,
         ui.learner().kept.has_step
             ? phrase("{}: {}, from step {}", model_text(*kept), errors, metrics.snapshot.kept_step)
             : phrase("{}: {}", model_text(*kept), errors),
         kept->vote() != nullptr
             ? "The vote predicts: the sign of Σ cₖ·sign(fₖ(x)), where fₖ is the perceptron after k updates."
             : "These weights predict, and are the solid line on the plot.",
         54);
  }
}

void draw_status(const Context& ui, const Run& run) {
  const std::string why = why_stopped(ui, run);
  if (const std::string cycle = cycle_note(run); !cycle.empty())
    paragraph("step.cycle", cycle, palette().bad, Font::small);
  if (why.empty()) return;
  const Stop stop = run.progress().stop;
  const bool expected = stop == Stop::running || stop == Stop::waiting || (stop == Stop::cap && nears_a_limit(ui));
  const Colour unfinished = expected ? palette().accent : palette().bad;
  paragraph("step.status", why, stop == Stop::converged ? palette().good : unfinished);
  if (stop != Stop::converged && stop != Stop::running && ui.learner().maximises_margin &&
      !ui.training().has_soft_margin()) {
    offer_soft_margin(ui, Look::primary);
  } else if (stop == Stop::cap && cannot_converge(ui)) {
    offer_soft_margin(ui, Look::plain);
  }
}

void draw_warnings(const Context& ui, const Run& run) {
  for (const Warning& warning : run.warnings()) {
    if (warning.kind == Warning::Kind::wide_ranges) continue;  // it stands beside its setting
    paragraph(std::string("step.warning.") + warning.code(), text_of(warning.message()), palette().bad, Font::small);
    if (warning.kind == Warning::Kind::narrow_kernel) offer_wider_kernel(ui, warning.values[1]);
    if (warning.kind == Warning::Kind::unscaled) offer_standardising(ui);
    if (warning.kind == Warning::Kind::direct_solver) offer_direct_solver(ui);
  }
}

/// False if no step has been taken.
bool explain_step(const Context& ui, const Snapshot& now) {
  if (const auto* visit = std::get_if<Visit>(&now.step)) {
    explain_visit(ui, now, *visit, true);
  } else if (const auto* pair = std::get_if<PairStep>(&now.step)) {
    explain_pair(ui, now, *pair);
  } else if (const auto* admission = std::get_if<Admission>(&now.step)) {
    explain_admission(ui, now, *admission);
  } else if (const auto* single = std::get_if<SingleStep>(&now.step)) {
    explain_single(ui, *single);
  } else if (const auto* solution = std::get_if<DirectSolution>(&now.step)) {
    explain_solution(ui, *solution);
  } else {
    return false;
  }
  return true;
}

void draw_step(const Context& ui, const Run& run) {
  const Snapshot& now = run.metrics().snapshot;
  const bool visiting = now.visit && (now.progress.stop == Stop::running || now.progress.stop == Stop::waiting);
  const std::string start = phrase(ui.has_model() ? "Before the first step" : "No hard margin");
  const std::string step = now.progress.steps == 0 ? start : phrase("Step {}", now.progress.steps);
  heading(visiting ? phrase("Visit {}", now.progress.visits) : step, "step.title");
  if (ui.learner().online() && !ui.before_first_step()) {
    const std::size_t errors = run.metrics().working_fit.errors;
    chip("step.errors", counted(errors, "{} point wrong now", "{} points wrong now"),
         errors == 0 ? palette().good : palette().muted,
         ui.learner().all_classes() ? "The points whose own class does not score above every other"
                                    : "The points with y·f(x) ≤ 0 under the present weights");
  }
  if (visiting) {
    explain_visit(ui, now, *now.visit, false);
  } else if (!explain_step(ui, now)) {
    draw_start(ui, run);
  }
  if (!ui.before_first_step()) draw_kept(ui, run);
  draw_status(ui, run);
  draw_warnings(ui, run);
}

void draw_result(const Context& ui, const Run& run) {
  heading("Result", "step.title");
  const bool in_one_step = ui.learner().step == StepKind::solution;
  if (!in_one_step) chip("result.steps", counted(run.progress().steps, "{} step", "{} steps"), palette().muted);
  draw_status(ui, run);
  draw_result_figures(ui, run);
  // A run short enough to step through ends in an update that is still part of the working. It also gives w.
  const bool by_hand = ui.learner().online() && run.progress().steps <= 30 && ui.train().features() <= 2 &&
                       ui.learner().kept.name == nullptr && ui.feature_map().empty() && !ui.learner().all_classes();
  const char* fold = by_hand ? "update" : "step";
  const bool gives_weights = by_hand && !run.model().dual() && ui.screen.arrangement.is_open(fold, by_hand);
  const std::optional<Plane> plane = run.model().plane();
  if (ui.learner().all_classes()) {
    draw_class_weights(ui, run.metrics().snapshot);
  } else if (run.metrics().snapshot.kept && (!plane || (plane->w.size() <= 2 && ui.feature_map().empty()))) {
    draw_kept(ui, run);
    if (!plane) draw_weights(ui, run.model());
  } else if (!gives_weights) {
    draw_weights(ui, run.model());
  }
  if (run.model().vote() != nullptr)
    note("Each set of weights casts c votes for its own sign, and the majority wins.", "result.vote");
  draw_warnings(ui, run);
  if (ui.screen.arrangement.fold(fold, in_one_step ? "How it was solved" : "The last step", by_hand))
    explain_step(ui, run.metrics().snapshot);
  draw_homework_row(ui);
}

void draw_card(const Context& ui) {
  if (!ui.run()) return;
  const Run& run = *ui.run();
  const Stop stop = run.progress().stop;
  const Card card("step", {.padding = {14, 10}});
  keyboard::group("Results");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 4});
  (stop == Stop::converged || stop == Stop::cap) && run.progress().steps > 0 ? draw_result(ui, run)
                                                                             : draw_step(ui, run);
  draw_fractions_note(ui);
  ImGui::PopStyleVar();
}

}  // namespace

void draw_step_card(const Context& ui) { hold_while_solving(ui, "step", draw_card); }

}  // namespace novikoff::ui
