#include "ui/kit/glossary.hpp"
#include "ui/panels/arithmetic.hpp"
#include "ui/panels/held.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

std::string model_text(const Model& model) {
  const auto plane = model.plane();
  return plane ? phrase("w = {},  b = {}", tuple(plane->w), plane->b) : phrase("b = {}", model.bias());
}

void draw_start(const Context& ui, const Run& run) {
  if (run.progress().stop == Stop::not_separable || run.progress().stop == Stop::range) return;
  paragraph("step.model", run.model().dual() ? phrase("α = 0,  b = {}", run.model().bias()) : model_text(run.model()));
  explain(phrase("{} {}", meaning_of(run.model().dual() ? "α" : "w"), meaning_of("b")));
  if (run.progress().stop != Stop::running || ui.picking()) return;
  note(ui.learner().theorem == Theorem::novikoff ? "Press Step, or →, to correct the first mistake."
                                                 : "Press Step, or →, to take the first step.");
}

void offer_soft_margin(const Context& ui) {
  edit::SetTraining soft{ui.training()};
  soft.training.kernel = ui.training().kernel_in_use();
  soft.training.algorithm = Algorithm::smo;
  soft.training.smo.penalty = 1;
  if (!ui.permits(soft) || !button("step.soften", "Use a soft margin", "Switch to SMO with C = 1", Look::primary))
    return;
  ui.send(soft);
  if (ui.permits(Action::run_to_end)) ui.send(Action::run_to_end);
}

void offer_wider_kernel(const Context& ui, double width) {
  edit::SetTraining wider{ui.training()};
  wider.training.kernel.scale = rbf_scale(width);
  if (ui.permits(wider) && button("step.widen", phrase("Use σ = {}", width))) ui.send(wider);
}

void offer_standardising(const Context& ui) {
  if (!ui.permits(edit::RescaleData{}) || !button("step.standardise", "Standardise the features")) return;
  ui.send(edit::RescaleData{Rescaling::of(ui.train(), Rescale::standardise)});
  ui.screen.plot().fit_wanted = true;
}

std::string why_converged(const Context& ui, const Run& run) {
  if (ui.learner().online()) return phrase("Converged: a whole pass finds no mistake.");
  if (ui.learner().exact()) return run.metrics().fit.errors == 0 ? phrase("Solved: no point is inside the band.") : "";
  const double violation = run.metrics().kkt->violation();
  const double tolerance = ui.training().smo.tolerance;
  if (violation <= tolerance) return phrase("Converged: the KKT conditions hold to within {}.", tolerance);
  return phrase("Converged as far as doubles allow: the KKT conditions hold to within {}.", upper_limit(violation));
}

std::string why_stopped(const Context& ui, const Run& run) {
  const Learner& learner = ui.learner();
  switch (run.progress().stop) {
    case Stop::converged: return why_converged(ui, run);
    case Stop::cap:
      return phrase(learner.online() ? "Stopped at the cap of {} epochs, not converged."
                                     : "Stopped at the cap of {} steps, not converged.",
                    run.cap());
    case Stop::range: return phrase(learner.why_out_of_range(run.progress()));
    case Stop::not_separable: return phrase(ui.analysis().separation().witness.value_or(Witness{}).message());
    case Stop::waiting:
    case Stop::running: break;
  }
  return ui.picking() ? phrase("Click a point to visit it. The ringed ones are wrong now.") : "";
}

void draw_status(const Context& ui, const Run& run) {
  const StepMetrics& metrics = run.metrics();
  if (const auto& kept = metrics.snapshot.kept) {
    const std::string errors = counted(metrics.fit.errors, "{} error", "{} errors");
    fact("step.kept", ui.learner().kept.name,
         ui.learner().kept.has_step
             ? phrase("{}: {}, from step {}", model_text(*kept), errors, metrics.snapshot.kept_step)
             : phrase("{}: {}", model_text(*kept), errors),
         "These weights predict, and are the solid line on the plot.", 62);
  }
  const std::string why = why_stopped(ui, run);
  if (why.empty()) return;
  const Stop stop = run.progress().stop;
  const Colour waiting = stop == Stop::running || stop == Stop::waiting ? palette().accent : palette().bad;
  paragraph("step.status", why, stop == Stop::converged ? palette().good : waiting);
  if (stop != Stop::converged && stop != Stop::running && ui.learner().maximises_margin &&
      !ui.training().has_soft_margin()) {
    offer_soft_margin(ui);
  }
}

void draw_warnings(const Context& ui, const Run& run) {
  for (const Warning& warning : run.warnings()) {
    paragraph(std::string("step.warning.") + warning.code(), text_of(warning.message()), palette().bad, Font::small);
    if (warning.kind == Warning::Kind::narrow_kernel) offer_wider_kernel(ui, warning.values[1]);
    if (warning.kind == Warning::Kind::unscaled) offer_standardising(ui);
  }
}

void draw_card(const Context& ui) {
  if (!ui.run()) return;
  const Run& run = *ui.run();
  const Snapshot& now = run.metrics().snapshot;
  const Card card("step");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 5});

  // At the end, the last update says more than the last visit of the clean pass.
  const bool visiting = now.visit && (now.progress.stop == Stop::running || now.progress.stop == Stop::waiting);
  const std::string start = phrase(ui.has_model() ? "Start" : "No hard margin");
  const std::string step = now.progress.steps == 0 ? start : phrase("Step {}", now.progress.steps);
  heading(visiting ? phrase("Visit {}", now.progress.visits) : step, "step.title");
  if (ui.learner().online()) {
    const std::size_t errors = run.metrics().working_fit.errors;
    chip("step.errors", counted(errors, "{} error now", "{} errors now"),
         errors == 0 ? palette().good : palette().muted, "The points with y·f(x) ≤ 0 under the present weights");
  }

  if (visiting) {
    explain_visit(ui, now, *now.visit, false);
  } else if (const auto* visit = std::get_if<Visit>(&now.step)) {
    explain_visit(ui, now, *visit, true);
  } else if (const auto* pair = std::get_if<PairStep>(&now.step)) {
    explain_pair(ui, now, *pair);
  } else if (const auto* admission = std::get_if<Admission>(&now.step)) {
    explain_admission(ui, now, *admission);
  } else {
    draw_start(ui, run);
  }
  draw_status(ui, run);
  draw_warnings(ui, run);
  ImGui::PopStyleVar();
}

}  // namespace

void draw_step_card(const Context& ui) { hold_while_solving(ui, "step", draw_card); }

}  // namespace novikoff::ui
