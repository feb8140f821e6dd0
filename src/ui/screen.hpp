#pragma once

#include <optional>

#include "ui/kit/drawing.hpp"
#include "ui/lab/lab_view.hpp"
#include "ui/layout/arrangement.hpp"
#include "ui/parts.hpp"
#include "ui/plot/view.hpp"
#include "workbench/document/data_change.hpp"
#include "workbench/document/viewpoint.hpp"
#include "workbench/workbench.hpp"

namespace novikoff::ui {

struct Appearance {
  bool dark = false;
  float text_scale = 1;
  bool touch = false;   ///< the pointer is a finger
  bool motion = false;  ///< an update is shown as a movement
  bool presenting = false;
  float scale = 1;  ///< CSS pixels to a layout pixel: the text's scale, or more for presenting
};

/// One plot, and the run that it shows.
struct PlotView {
  RunId run = main_run;
  View view;
  bool fit_wanted = true;
  bool fit_if_lost = false;             ///< if most of the points are out of view
  std::optional<Window> window_wanted;  ///< a saved view, until the plot has a frame to show it in
  View fitted_view;                     ///< as the last fit left it
  std::optional<Axes> axes;             ///< empty for whichever suit the data
  Layers layers;
  std::optional<Place> pointer;  ///< while it is over the plot
  bool takes_finger = false;     ///< a finger where the pointer is would drag something, and not scroll the page
};

/// Where a plot of an SVM also shows a perceptron's boundary, this is that perceptron's run.
inline constexpr RunId comparison_run = 1;

enum class Tool : std::uint8_t { edit, select, spray, flip, erase, predict };

struct Editing {
  Tool tool = Tool::edit;
  int label = 1;  ///< of new points
  bool snap = false;
  Indices selection;                                 ///< only ever points that exist
  bool select_added = false;                         ///< the point that this frame adds
  bool in_first_cell = false, in_last_cell = false;  ///< of the table of points, while it is typed in

  [[nodiscard]] std::optional<std::size_t> only_selected() const {
    return selection.size() == 1 ? selection.front() : std::optional<std::size_t>();
  }
};

/// What has been chosen within the panels.
struct PanelState {
  std::optional<Detail> detail;  ///< empty for the learner's first tab
  bool laboratory = false;
  LabView lab;
  std::optional<std::array<Place, 2>> hand_line;
  double plane_scale = 1;
  std::optional<double> cost_features;  ///< a what-if n, for the two forms' costs
  std::size_t table_feature = 0;        ///< the first that the table of points shows
  std::size_t start_feature = 0;        ///< the one whose starting weight is shown
  bool on_settings = false;             ///< where the settings and the results share one column
  bool results_wanted = false;          ///< the scene is about a tab or the laboratory
};

/// A file for the user to save.
struct Download {
  std::string name, contents;
};

/// A figure to record when it is next drawn, and what to ask of the page then.
struct WantedFigure {
  std::string_view name, request;
};

/// Where the user is in a list of scenes, which the page keeps.
struct SceneListPlace {
  std::size_t size = 0;
  std::size_t number = 0;  ///< from 1, or 0 if none of them has been shown
  std::string title;
};

/// The page around the playground: what it allows, and what is asked of it.
struct Host {
  Parts parts;
  bool whole_page = false;                 ///< it is our own page, and not one that embeds the playground
  bool visiting = false;                   ///< the scene came from a link, and the user's own work is kept apart
  std::vector<std::string_view> requests;  ///< what only the page can do, by the name of the menu's item
  std::vector<Download> downloads;
  std::optional<WantedFigure> figure_wanted;
  Drawing figure;  ///< the last that was wanted, until the page takes it
  SceneListPlace scenes;
  bool full_screen = false;
};

/// How the user is looking at the document. None of it is undone, and none changes a result.
struct Screen {
  Appearance appearance;
  /// At least one. They stand side by side, and each one's run is open.
  std::vector<PlotView> plots{1};
  /// The plot being drawn, and otherwise the last one clicked. The panels are about its run.
  std::size_t current_plot = 0;
  Editing editing;
  PanelState panels;
  Arrangement arrangement;
  Host host;

  std::string notice;
  bool input_only = false;  ///< this frame will not be shown, so the plot need not be drawn
  bool unfinished = false;  ///< this frame left drawing for the next
  bool moving = false;      ///< this frame is part of a movement

  PlotView& plot() { return plots[current_plot]; }
  [[nodiscard]] const PlotView& plot() const { return plots[current_plot]; }
  /// Presenting also asks the page for the whole screen.
  void present(bool presenting);
  /// Drops whatever was about the points as they were.
  void follow(DataChange change);
};

}  // namespace novikoff::ui
