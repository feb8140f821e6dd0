#pragma once

#include <optional>

#include "ui/homework/homework_view.hpp"
#include "ui/kit/drawing.hpp"
#include "ui/lab/lab_view.hpp"
#include "ui/layout/arrangement.hpp"
#include "ui/parts.hpp"
#include "ui/plot/view.hpp"
#include "ui/spaces/space_view.hpp"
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

/// A plot of the points.
struct PlotView {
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

/// What the pointer is on, which lights up in every picture.
struct Pointed {
  std::optional<std::size_t> point;  ///< among the scene's
  bool model = false;

  bool operator==(const Pointed&) const = default;
};

enum class Tool : std::uint8_t { edit, select, spray, flip, erase, predict };

struct Editing {
  Tool tool = Tool::edit;
  std::size_t of_class = 1;  ///< of new points
  bool snap = false;
  Indices selection;                                 ///< only ever points that exist
  bool select_added = false;                         ///< the point that this frame adds
  bool in_first_cell = false, in_last_cell = false;  ///< of the table of points, while it is typed in

  [[nodiscard]] std::optional<std::size_t> only_selected() const {
    return selection.size() == 1 ? selection.front() : std::optional<std::size_t>();
  }
};

/// Formulas that were typed and refused. They stay in their field, to be mended.
struct RefusedFormulas {
  std::string typed;
  Message why;
  FeatureMap in_use;  ///< they are dropped when this changes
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
  std::optional<RefusedFormulas> formulas;
  bool on_settings = false;     ///< where the settings and the results share one column
  bool results_wanted = false;  ///< the scene is about a tab or the laboratory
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
  bool has_lessons = false;                ///< it is our own page, and came with the rest of the site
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
  /// The main run's, and the pinned run's for when that stands beside it.
  std::array<PlotView, 2> plots;
  std::size_t current_plot = 0;  ///< 1 only while the second is being drawn
  bool side_by_side = false;
  SpaceView space;
  Pointed pointed;     ///< as of the last frame
  Pointed pointed_at;  ///< so far in this one
  Editing editing;
  PanelState panels;
  HomeworkView homework;
  Arrangement arrangement;
  Host host;

  std::string notice;
  bool input_only = false;  ///< this frame will not be shown, so the plot need not be drawn
  bool unfinished = false;  ///< this frame left drawing for the next
  bool moving = false;      ///< this frame is part of a movement

  PlotView& plot() { return plots[current_plot]; }
  [[nodiscard]] const PlotView& plot() const { return plots[current_plot]; }
  [[nodiscard]] bool shows_plot() const { return !space.shown || !space.shown->alone; }
  /// The name of the figure that stands for the whole screen.
  [[nodiscard]] std::string_view first_figure() const { return shows_plot() ? "plot" : space.name(); }

  /// These three are about whichever picture the pointer is on.
  [[nodiscard]] bool pointer_on_picture() const { return space.has_pointer || plots[0].pointer || plots[1].pointer; }
  /// A finger there would drag something, and not scroll the page.
  [[nodiscard]] bool takes_finger() const {
    return space.takes_finger || plots[0].takes_finger || plots[1].takes_finger;
  }
  void pinch(ImVec2 moved, double factor, ImVec2 about);

  /// Forgets where the pointer was, since the picture that it was on may not be drawn again.
  void begin_frame();
  /// Presenting also asks the page for the whole screen.
  void present(bool presenting);
  /// Hides the outcome and asks this question, or with none shows it again.
  void practise(std::optional<Practice> question);
  /// Drops whatever was about the points as they were.
  void follow(DataChange change);
};

}  // namespace novikoff::ui
