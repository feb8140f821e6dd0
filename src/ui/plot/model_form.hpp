#pragma once

#include "ui/plot/scaling.hpp"
#include "ui/run_facts.hpp"

/// What kind of thing the learner's model is, which decides what a picture can truly draw of it.
namespace novikoff::ui {

/// The multi-class perceptron on more than two classes: there is a ŵ for each, and no binary problem.
inline bool weighs_each_class(const Context& ui) { return trains_all_classes(ui.scene()); }

/// Each set of weights is a plane among the points themselves. Scaling keeps that, though not lengths or angles.
inline bool weights_in_x(const Context& ui) { return ui.training().kernel_in_use().linear() && !has_formulas(ui); }

/// The boundary is one such plane.
inline bool flat_in_x(const Context& ui) {
  return weights_in_x(ui) && !ui.learner().kept.votes && !weighs_each_class(ui);
}

/// It descends the soft margin's objective, as Pegasos does.
inline bool nears_optimum(const Context& ui) { return ui.learner().charts == Charts::objective_and_errors; }

/// The exact optimum that it nears. Null for any other learner, and until that is solved.
const Model* optimum_of(const Context& ui);

/// The band |f| ≤ level that a learner tries to keep its points out of.
struct Band {
  double level = 1;
  const char* label = "band, |f| ≤ 1";
  const char* above = "f = +1";
  const char* below = "f = −1";
};

/// Empty for a learner that is content with y·f(x) > 0.
std::optional<Band> band_of(const Context& ui);

}  // namespace novikoff::ui
