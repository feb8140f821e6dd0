#pragma once

#include "ui/context.hpp"

namespace novikoff::ui {

/// At the right end of the line: opens the laboratory's pane with the tabs that judge a model.
void draw_judging_button(const Context& ui);
/// The pane is shown, at this tab.
bool shows_lab_tab(const Context& ui, LabTab tab);

}  // namespace novikoff::ui
