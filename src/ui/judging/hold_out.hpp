#pragma once

#include "ui/context.hpp"

/// What heads both the Predict tab and the laboratory's Test tab.
namespace novikoff::ui {

void draw_accuracies(const Run& run);
void draw_hold_out(const Context& ui);

}  // namespace novikoff::ui
