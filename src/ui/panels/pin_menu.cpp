#include "ui/panels/comparison.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

constexpr float menu_width = 290;

/// Two runs that a textbook sets side by side.
struct Pairing {
  Training own, pinned;
  Action position;
};

Pairing primal_and_dual(Training training) {
  training.kernel = {};
  training.perceptron.start = Start::zero;
  Pairing both{training, training, Action::rewind};
  both.own.algorithm = Algorithm::dual_perceptron;
  both.pinned.algorithm = Algorithm::perceptron;
  return both;
}

/// Li Hang's Exercise 7.1.
Pairing dual_and_svm(const Context& ui) {
  Training training = ui.training();
  training.kernel = training.kernel_in_use();
  training.perceptron.bias = training.smo.bias = true;
  Pairing both{training, training, Action::run_to_end};
  both.own.algorithm = Algorithm::dual_perceptron;
  const bool separable = ui.analysis().separation().svm || ui.analysis().separation().bound;
  both.pinned.algorithm = separable && training.kernel.linear() ? Algorithm::hard_margin_svm : Algorithm::smo;
  if (separable) both.pinned.smo.penalty = hard_margin;
  return both;
}

/// Both make the same updates, and differ only in how they predict.
Pairing vote_and_last(Training training) {
  training.kernel = training.kernel_in_use();
  Pairing both{training, as_perceptron(training), Action::run_to_end};
  both.own.algorithm = Algorithm::voted;
  return both;
}

Pairing margin_and_svm(Training training) {
  training.perceptron.bias = training.smo.bias = training.bias_in_use();
  Pairing both{training, training, Action::run_to_end};
  both.own.algorithm = Algorithm::margin_perceptron;
  both.pinned.algorithm = Algorithm::hard_margin_svm;
  return both;
}

Pairing pegasos_and_optimum(const Context& ui) {
  Training training = ui.training();
  training.perceptron.bias = training.bias_in_use();
  training.algorithm = Algorithm::pegasos;
  if (training.smo.penalty == hard_margin) training.smo.penalty = ui.scene().soft_penalty;
  return {training, as_soft_margin(training), Action::run_to_end};
}

bool permits(const Context& ui, const Pairing& both) {
  return ui.permits(edit::Pin{}) && ui.permits(edit::SetTraining{both.own});
}

void set_up(const Context& ui, const Pairing& both) {
  ui.send(edit::SetTraining{both.own});
  ui.send(edit::Pin{both.pinned});
  ui.send(both.position);
  ui.screen.panels.results_wanted = true;
}

void offer(const Context& ui, const char* name, Text label, Text help, const Pairing& both) {
  if (permits(ui, both) && menu_item(name, label, help, false, menu_width)) set_up(ui, both);
}

void draw_choices_for_pinned(const Context& ui) {
  toggle("pin.beside", "In a plot of its own", ui.screen.side_by_side);
  const edit::SetTraining swapped{*ui.scene().pinned};
  if (ui.permits(swapped) && menu_item("pin.swap", "Swap the two runs",
                                       "The panels are about the one that is not pinned.", false, menu_width)) {
    ui.send(edit::Pin{ui.training()});
    ui.send(swapped);
    ui.send(Seek{ui.bench.position()});
  }
  if (menu_item("pin.remove", "Unpin", {}, false, menu_width)) ui.send(edit::Pin{});
  ImGui::Separator();
}

}  // namespace

void draw_pin_menu(const Context& ui) {
  const bool pinned = ui.bench.pinned() != nullptr;
  if (!begin_menu("pin", icon_button("pin", icon::pin, "Compare two runs", pinned ? Look::chosen : Look::quiet)))
    return;
  if (pinned) draw_choices_for_pinned(ui);
  if (menu_item("pin.this", "Pin this run", "Then change the algorithm or any setting, and see both.", false,
                menu_width)) {
    ui.send(edit::Pin{ui.training()});
    // Each run has its own picture along w.
    if (ui.scene().data->features() > 2) ui.screen.side_by_side = true;
  }
  offer(ui, "pin.forms", "The primal and the dual perceptron", "They make the same steps.",
        primal_and_dual(ui.training()));
  offer(ui, "pin.alphas", "The perceptron's α against the SVM's", "Li Hang, Exercise 7.1", dual_and_svm(ui));
  // Each of these two teaches something only on its own kind of data.
  if (ui.analysis().linear().svm) {
    offer(ui, "pin.margin", "The margin perceptron against the SVM", "Raise θ, and compare their margins.",
          margin_and_svm(ui.training()));
  } else {
    offer(ui, "pin.vote", "The vote against the last weights", "The same updates, and another prediction.",
          vote_and_last(ui.training()));
  }
  offer(ui, "pin.pegasos", "Pegasos against the soft-margin SVM", "They minimise the same objective.",
        pegasos_and_optimum(ui));
  end_menu();
}

void offer_alphas_against_svm(const Context& ui) {
  const Pairing both = dual_and_svm(ui);
  if (permits(ui, both) &&
      button("alpha.compare", with_icon(icon::pin, "Against the SVM's α"), "Li Hang, Exercise 7.1"))
    set_up(ui, both);
}

}  // namespace novikoff::ui
