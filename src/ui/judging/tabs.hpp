#pragma once

#include "ui/lab/tabs.hpp"
#include "workbench/judging/tables.hpp"

/// The laboratory's tabs that judge and choose a model, and what they share.
namespace novikoff::ui {

/// Under the plot the pane is wide and low, and a tab's parts stand side by side. Elsewhere they follow one another.
struct PaneShape {
  struct Column {
    float width;  ///< as for ImGui::BeginChild
    std::function<void()> draw;
  };

  bool wide = false;

  void lay_out(std::initializer_list<Column> columns) const;
  /// The chart stands beside a column of the other two, which is this wide, or else between them.
  void around(float width, FunctionRef<void()> head, FunctionRef<void()> chart, FunctionRef<void()> foot) const;
  /// For a chart at the cursor: all that is left but `below`, or in a tall pane the usual height.
  [[nodiscard]] float height(float usual, float below = 0) const;
};

void draw_test_tab(const Context& ui, PaneShape shape);
void draw_validate_tab(const Context& ui, PaneShape shape);
void draw_tune_tab(const Context& ui, PaneShape shape);
void draw_penalty_tab(const Context& ui, PaneShape shape);

/// The parts of the Test tab. `of` says which points were assessed.
void draw_confusion_table(const Context& ui, const Assessment& assessment, Text of, PaneShape shape);
void draw_roc_chart(const Context& ui, const Assessment& assessment, Text of, PaneShape shape);
/// The search's heat map, which is blank without a search. Gives the cell that was clicked, or null.
const Tuning::Cell* draw_tuning_map(const Context& ui, const Grid& grid, float height);
/// C = 2, σ = 0.5, gamma = 2
std::string settings_of(const Grid& grid, const Tuning::Cell& cell);

/// Takes these settings, and goes to the end of their run.
void load_model(const Context& ui, const Training& training);
/// A button that does that, if the settings may be changed so.
void offer_model(const Context& ui, const char* name, Text label, const Training& training, Look look = Look::primary);
/// While work runs, its progress and a button to cancel it, and after that one to go on. Nothing once it is done.
void draw_progress(const Context& ui, std::string_view name, Phase phase, Text words, double share, lab::Action go_on);
/// Words under the chart just drawn, in the middle.
void draw_axis_name(Text words);

}  // namespace novikoff::ui
