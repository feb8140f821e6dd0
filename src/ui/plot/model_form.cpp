#include "ui/plot/model_form.hpp"

namespace novikoff::ui {

const Model* optimum_of(const Context& ui) {
  const Trained* optimum = ui.has_model() ? ui.run()->optimum() : nullptr;
  return optimum != nullptr && optimum->end.progress.stop == Stop::converged ? &optimum->end.working : nullptr;
}

std::optional<Band> band_of(const Context& ui) {
  const Learner& learner = ui.learner();
  if (const double threshold = ui.training().perceptron.threshold; learner.theorem == Theorem::margin && threshold > 0)
    return Band{threshold, "band, |f| ≤ θ", "f = +θ", "f = −θ"};
  if (learner.maximises_margin || learner.theorem == Theorem::passive_aggressive || nears_optimum(ui)) return Band{};
  return std::nullopt;
}

}  // namespace novikoff::ui
