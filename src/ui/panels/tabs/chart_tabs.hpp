#pragma once

#include "ui/context.hpp"

/// The tabs of the results that are charts.
namespace novikoff::ui {

/// Five losses against y·f(x), with the training points on the learner's own.
void draw_losses_tab(const Context& ui, const Run& run);
/// The margin perceptron's margin against θ, between its guarantee and γ.
void draw_threshold_tab(const Context& ui, const Run& run);

}  // namespace novikoff::ui
