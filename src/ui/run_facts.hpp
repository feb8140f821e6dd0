#pragma once

#include "workbench/run/player.hpp"

/// What the cards, the narration and the element's state all read from a run, whatever its learner. Each takes a player
/// that has a run.
namespace novikoff::ui {

/// It is the multi-class perceptron on many classes, so its run is no binary problem.
bool trains_all_classes(const Scene& scene);
/// The one plane that predicts. A kernel, a vote and the weights of many classes have none.
std::optional<Plane> plane_of(const Player& player);
/// The b of the one decision function. A vote and the weights of many classes have none.
std::optional<double> bias_of(const Player& player);
/// The model whose α are the run's: the one that predicts, or for a vote its latest voter.
const Model& multipliers_of(const Run& run);
/// An online learner's min y·ŵ·x̂/‖ŵ‖, the margin that γ is the best of. It needs a plane whose ŵ is not 0.
std::optional<double> margin_reached(const Player& player);
/// The soft margin's objective, for Pegasos and for an SVM that has one.
std::optional<double> objective_of(const Player& player);
/// The least value of Pegasos's objective, once that is solved.
std::optional<double> optimum_of(const Run& run);
/// The classes that the multi-class perceptron scores, rising.
Indices competing_classes(const Analysis& analysis);

}  // namespace novikoff::ui
