#pragma once

#include "ui/context.hpp"
#include "ui/kit/controls.hpp"

/// One file each. A panel reads the workbench and sends it commands; it does no mathematics of its own.
namespace novikoff::ui {

void draw_header(const Context& ui);
/// What can be opened, saved and exported, in the popup that is open.
void draw_file_menu(const Context& ui);
void draw_data_panel(const Context& ui);
/// Only while the points are rescaled.
void draw_restore_button(const Context& ui, const char* name);
void draw_algorithm_panel(const Context& ui);
void draw_points_panel(const Context& ui);
void draw_bound_card(const Context& ui);
void draw_step_card(const Context& ui);
void draw_transport(const Context& ui, bool room_for_charts);
/// The run's charts, under the timeline.
void draw_curves(const Context& ui, const Run& run);

/// The bound laboratory, in ui/lab: its pane, the button that opens it, and, once a frame, what it needs worked out.
void draw_laboratory(const Context& ui, float height);
void draw_laboratory_button(const Context& ui);
void watch_laboratory(const Context& ui);

/// The tabs of the chosen algorithm, and then each tab.
void draw_details(const Context& ui);
void draw_steps_tab(const Context& ui, const Run& run);
void draw_alpha_tab(const Context& ui, const Run& run);
void draw_gram_tab(const Context& ui, const Run& run);
void draw_support_tab(const Context& ui, const Run& run);
void draw_kkt_tab(const Context& ui, const Run& run);
void draw_margins_tab(const Context& ui, const Run& run);
void draw_predict_tab(const Context& ui, const Run& run);
/// It heads that tab, and needs no run.
void draw_hold_out(const Context& ui);

}  // namespace novikoff::ui
