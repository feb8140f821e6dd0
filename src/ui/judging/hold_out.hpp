#pragma once

#include "ui/context.hpp"

/// What heads the Predict tab, or the laboratory's Test tab while that is open.
namespace novikoff::ui {

/// Of the whole classifier. While they are unknown, their room is kept.
void draw_accuracies(const Context& ui);
/// The share of points that is held out, or the test file. True if the share or its seed was changed.
bool draw_hold_out(const Context& ui);

}  // namespace novikoff::ui
