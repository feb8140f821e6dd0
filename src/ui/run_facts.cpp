#include "ui/run_facts.hpp"

namespace novikoff::ui {

bool trains_all_classes(const Scene& scene) {
  return scene.training.learner().all_classes() && scene.data->many_classes();
}

std::optional<Plane> plane_of(const Player& player) {
  return trains_all_classes(player.scene()) ? std::nullopt : player.run()->model().plane();
}

std::optional<double> bias_of(const Player& player) {
  const Model& model = player.run()->model();
  if (trains_all_classes(player.scene()) || model.vote() != nullptr) return std::nullopt;
  return model.bias();
}

const Model& multipliers_of(const Run& run) {
  return run.model().vote() != nullptr ? run.metrics().snapshot.working : run.model();
}

std::optional<double> margin_reached(const Player& player) {
  const std::optional<Plane> plane = plane_of(player);
  const double length = plane ? norm(plane->augmented()) : 0;
  if (length == 0 || !player.scene().training.learner().online()) return std::nullopt;
  return player.run()->least_margin() / length;
}

std::optional<double> objective_of(const Player& player) {
  const StepMetrics& metrics = player.run()->metrics();
  return metrics.kkt && player.scene().training.has_soft_margin() ? metrics.kkt->primal : metrics.objective;
}

std::optional<double> optimum_of(const Run& run) {
  const Trained* solved = run.optimum();
  if (solved == nullptr || !solved->kkt || solved->end.progress.stop != Stop::converged) return std::nullopt;
  return solved->kkt->primal;
}

Indices competing_classes(const Analysis& analysis) {
  if (analysis.problems().size() < 2) {
    return {analysis.problem().negative.value_or(0), analysis.problem().positive};
  }
  Indices classes;
  for (const BinaryProblem& each : analysis.problems()) classes.push_back(each.positive);
  return classes;
}

}  // namespace novikoff::ui
