#pragma once

#include <optional>

#include "ui/lab/lab_view.hpp"
#include "ui/parts.hpp"
#include "ui/plot/paint/drawing.hpp"
#include "ui/plot/view.hpp"
#include "workbench/document/data_change.hpp"
#include "workbench/document/viewpoint.hpp"
#include "workbench/workbench.hpp"

namespace novikoff::ui {

struct Appearance {
  bool dark = false;
  float text_scale = 1;
  bool touch = false;  ///< the pointer is a finger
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
  std::size_t narrow_tab = 0;
};

/// A file for the user to save.
struct Download {
  std::string name, contents;
};

/// The page around the playground: what it allows, and what is asked of it.
struct Host {
  Parts parts;
  bool whole_page = false;                 ///< it is our own page, and not one that embeds the playground
  bool visiting = false;                   ///< the scene came from a link, and the user's own work is kept apart
  std::vector<std::string_view> requests;  ///< what only the page can do, by the name of the menu's item
  std::vector<Download> downloads;
  bool figure_wanted = false;
  Drawing figure;  ///< the plot when it was last wanted, until the page takes it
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
  Host host;

  std::string notice;
  bool input_only = false;  ///< this frame will not be shown, so the plot need not be drawn
  bool unfinished = false;  ///< this frame left drawing for the next

  PlotView& plot() { return plots[current_plot]; }
  [[nodiscard]] const PlotView& plot() const { return plots[current_plot]; }
  /// Drops whatever was about the points as they were.
  void follow(DataChange change);
};

}  // namespace novikoff::ui
