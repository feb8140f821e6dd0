#pragma once

#include "ui/context.hpp"
#include "ui/kit/controls.hpp"

/// One file each. A panel reads the workbench and sends it commands; it does no mathematics of its own.
namespace novikoff::ui {

/// Whether each side of the plot is open. One that cannot be folded has no value.
struct Folds {
  std::optional<bool> settings, results;
};
bool has_header(const Context& ui);
/// Gives the new state of a side whose button was pressed.
Folds draw_header(const Context& ui, Folds folds);
/// The mouse and the keys, in a popup.
void draw_help(bool opened);
/// In the header's place, while presenting.
void draw_presenter_bar(const Context& ui);
/// What can be opened, saved and exported, in the popup that is open.
void draw_file_menu(const Context& ui);
void draw_data_panel(const Context& ui);
/// A width of −1 takes the rest of the line.
void draw_preset_menu(const Context& ui, float width = -1);
void draw_learner_menu(const Context& ui, float width = -1);
/// Only while the points are rescaled.
void draw_restore_button(const Context& ui, const char* name);
void draw_algorithm_panel(const Context& ui);
/// The formulas to train on, with a menu of the usual ones. It takes the rest of the line.
void draw_feature_map_field(const Context& ui, const char* name);
/// The first of those, for points with one feature or two.
FeatureMap usual_lift(std::size_t features);
void draw_points_panel(const Context& ui);
void draw_bound_card(const Context& ui);
/// The step at the cursor, and at the end of the run its result.
void draw_step_card(const Context& ui);
/// What the model has come to: its accuracy, its support vectors, its margin and its weights.
void draw_result_figures(const Context& ui, const Run& run);
void draw_weights(const Context& ui, const Model& model);
/// For an SVM, half the width of its band. For any other plane that separates, its distance from the nearest point.
std::optional<double> margin_of(const Context& ui, const Run& run);

struct TransportRoom {
  bool for_charts = false;
  bool for_summary = false;  ///< a line that stands in for the results, where they are out of sight
};
void draw_transport(const Context& ui, TransportRoom room);
/// The run's charts, under the timeline.
void draw_curves(const Context& ui, const Run& run);

/// The laboratory, in ui/lab: its pane, the button for the bound's tabs, and, once a frame, what it needs worked out.
/// A height of 0 fits the tabs that judge a model.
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

}  // namespace novikoff::ui
