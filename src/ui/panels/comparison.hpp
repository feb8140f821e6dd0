#pragma once

#include "ui/context.hpp"

/// The pinned run beside the main one.
namespace novikoff::ui {

/// A button that opens the ways to pin a run, and to show it.
void draw_pin_menu(const Context& ui);
/// A button that pins the SVM beside the dual perceptron.
void offer_alphas_against_svm(const Context& ui);
/// Both runs' settings and results, in two columns. A run must be pinned.
void draw_comparison_card(const Context& ui);
/// In the toolbar's place, above the pinned run's own plot.
void draw_pinned_title(const Context& pinned);

}  // namespace novikoff::ui
