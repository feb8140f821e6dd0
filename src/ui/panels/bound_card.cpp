#include "ui/narration.hpp"
#include "ui/panels/bound/figures.hpp"
#include "ui/panels/bound/forms.hpp"
#include "ui/panels/held.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

/// An SVM makes no mistakes to count, so the card gives the bound of a perceptron on the same points.
void draw_beside_svm(const Context& ui, BoundForm form) {
  const bool linear = ui.training().kernel_in_use().linear();
  const auto& bound = linear || !ui.training().has_soft_margin() ? ui.analysis().separation().bound : std::nullopt;
  if (bound) {
    note(phrase("A perceptron would make at most {} mistakes here.", whole_limit(bound->limit)), "bound.outcome");
    draw_lengths(ui, *bound);
    if (const auto& svm = ui.analysis().linear().svm; svm && linear && ui.training().bias_in_use()) {
      same_line_if_fits(text_size("SVM's margin", Font::small).x, 14);
      figure("bound.svm", ui.training().has_soft_margin() ? "hard margin" : "SVM's margin", number(svm->margin),
             "Not the same as γ: the SVM scales w alone to length 1 and leaves b free, while γ scales (w, b) together.",
             palette().muted);
    }
  } else if (!linear && ui.training().has_soft_margin()) {
    note("The theorem counts a perceptron's mistakes. Choose the dual perceptron to see it with this kernel.",
         "bound.why");
  } else {
    note(why_theorem_fails(ui, form), "bound.why");
  }
}

/// An online learner that no theorem limits.
void draw_counts_alone(const Context& ui, const Run& run) {
  if (run.metrics().objective) draw_objective_card(ui, run);
  note(ui.learner().why_no_theorem, "bound.why");
  if (ui.before_first_step()) return;
  if (run.metrics().objective) {
    note(phrase("So far: {} in {}.", counted(run.progress().mistakes, "{} mistake", "{} mistakes"),
                counted(run.progress().steps, "{} update", "{} updates")),
         "bound.outcome");
    return;
  }
  figure("bound.updates", "updates", count(run.progress().steps), "The visits so far that changed the weights.",
         palette().text, Font::large);
  ImGui::SameLine(0, 22);
  figure("bound.k", "mistakes k", count(run.progress().mistakes), "The visits so far that found y·f(x) ≤ 0.",
         palette().accent, Font::large);
}

const char* title_of(const Training& training) {
  const Learner& learner = training.learner();
  switch (learner.theorem) {
    case Theorem::margin: return "Bound on updates";
    case Theorem::passive_aggressive:
      return training.smo.penalty == hard_margin ? "Bound on losses" : "Bound on mistakes";
    case Theorem::multiclass: return "Multi-class bound";
    default: return learner.charts == Charts::objective_and_errors ? "The objective" : "Novikoff's bound";
  }
}

/// What stands in the theorem's way, or else the form of it that holds.
void draw_title(const Context& ui, BoundForm form) {
  const bool applies = ui.learner().theorem != Theorem::none;
  const bool fails = form == BoundForm::not_separable || form == BoundForm::undecided;
  if (applies && fails) {
    paragraph("bound.form", form == BoundForm::undecided ? "Within rounding of separable" : "Not separable",
              palette().bad, Font::bold);
  } else if (applies && form == BoundForm::any_start) {
    heading("The bound, from any start", "bound.form");
  } else {
    heading(applies && form == BoundForm::kernel ? "The bound, with a kernel" : title_of(ui.training()), "bound.form");
  }
}

const char* what_to_add(const Dataset& train) {
  if (train.many_classes()) return "There must be training points of two classes or more.";
  if (train.features() > 2) return "The bound needs points of both classes. Add or flip some in the table of points.";
  if (train.empty()) return "There are no points. Click on the plot to add some of each class.";
  return train.count(1) == 0 ? "There is one class only. Choose +1 above the plot, and click to add a point."
                             : "There is one class only. Choose −1 above the plot, and click to add a point.";
}

void draw_card(const Context& ui) {
  const Card card("bound", {.padding = {14, 10}});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 5});
  keyboard::group(title_of(ui.training()));
  const BoundForm form = ui.analysis().form(ui.training());
  draw_title(ui, form);
  draw_laboratory_button(ui);
  const bool applies = ui.learner().theorem != Theorem::none;
  if (const std::string held_out = held_out_note(ui.player()); !held_out.empty()) {
    paragraph("bound.points", held_out, palette().accent, Font::small);
  }

  if (form == BoundForm::needs_points) {
    paragraph("bound.why", what_to_add(ui.train()));
  } else if (!ui.run()) {
    paragraph("bound.why", "Solving for γ…", palette().muted);
    ImGui::Dummy({0, 20});
  } else if (ui.learner().maximises_margin) {
    draw_beside_svm(ui, form);
  } else if (!applies) {
    draw_counts_alone(ui, *ui.run());
  } else if (ui.analysis().separation().bound) {
    draw_theorem(ui, *ui.run(), form);
  } else {
    draw_without_theorem(ui, *ui.run(), form);
  }
  ImGui::PopStyleVar();
}

}  // namespace

void draw_bound_card(const Context& ui) { hold_while_solving(ui, "bound", draw_card); }

}  // namespace novikoff::ui
