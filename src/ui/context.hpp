#pragma once

#include <optional>

#include "ui/kit/text.hpp"
#include "ui/lab/lab_view.hpp"
#include "ui/permissions.hpp"
#include "ui/plot/drawing.hpp"
#include "ui/plot/view.hpp"
#include "workbench/data_change.hpp"
#include "workbench/viewpoint.hpp"
#include "workbench/workbench.hpp"

namespace novikoff::ui {

enum class Tool : std::uint8_t { edit, select, spray, flip, erase, predict };

/// A file for the user to save.
struct Download {
  std::string name, contents;
};

/// How the user is looking at the scene. None of it is undone, and none changes a result.
struct Screen {
  bool dark = false;
  float text_scale = 1;
  bool touch = false;  ///< the pointer is a finger
  Parts parts;
  View view;
  bool fit_wanted = true;
  bool fit_if_lost = false;             ///< if most of the points are out of view
  std::optional<Window> window_wanted;  ///< a saved view, until the plot has a frame to show it in
  View fitted_view;                     ///< as the last fit left it
  std::optional<Axes> axes;             ///< empty for whichever suit the data
  Layers layers;

  Tool tool = Tool::edit;
  int label = 1;  ///< of new points
  bool snap = false;
  Indices selection;             ///< only ever points that exist
  bool select_added = false;     ///< the point that this frame adds
  std::optional<Place> pointer;  ///< while it is over the plot

  std::optional<Detail> detail;  ///< empty for the algorithm's first
  bool laboratory = false;
  LabView lab;
  std::optional<std::array<Place, 2>> hand_line;
  double plane_scale = 1;
  std::optional<double> cost_features;  ///< a what-if n, for the two forms' costs
  std::size_t table_feature = 0;        ///< the first that the table of points shows
  std::size_t start_feature = 0;        ///< the one whose starting weight is shown
  std::size_t narrow_tab = 0;
  bool in_first_cell = false, in_last_cell = false;  ///< of the table of points, while it is typed in

  std::string notice;
  std::vector<Download> downloads;
  bool figure_wanted = false;
  Drawing figure;                         ///< the plot when it was last wanted, until the page takes it
  std::vector<std::string_view> errands;  ///< what only the page can do, by the name of the menu's item
  bool whole_page = false;                ///< it is our own page, and no guest
  bool visiting = false;                  ///< the scene came from a link, and the user's own work is kept apart
  bool input_only = false;                ///< this frame will not be shown, so the plot need not be drawn
  bool unfinished = false;                ///< this frame left drawing for the next

  /// Drops whatever was about the points as they were.
  void follow(DataChange change);

  [[nodiscard]] std::optional<std::size_t> only_selected() const {
    return selection.size() == 1 ? selection.front() : std::optional<std::size_t>();
  }
};

/// What a panel gets: the workbench to read, the screen to change, and a way to send commands. Commands take effect
/// after the frame, so nothing that a panel is reading changes under it.
struct Context {
  const Workbench& bench;
  Screen& screen;
  std::vector<Command>& outbox;

  void send(Command command) const { outbox.push_back(std::move(command)); }

  [[nodiscard]] bool permits(const Command& command) const { return ui::permits(screen.parts, scene(), command); }
  [[nodiscard]] bool shows(Part part) const { return screen.parts.has(part) && applies(part, training()); }
  [[nodiscard]] bool editable() const { return permits(edit::Clear{}); }
  [[nodiscard]] bool takes_files() const { return permits(edit::ReplaceData{}); }
  [[nodiscard]] const Scene& scene() const { return bench.scene(); }
  [[nodiscard]] const Training& training() const { return scene().training; }
  [[nodiscard]] const Analysis& analysis() const { return bench.analysis(); }
  [[nodiscard]] const Dataset& train() const { return *analysis().train(); }
  [[nodiscard]] const Run* run() const { return bench.run(); }
  /// There is no run yet, but there will be.
  [[nodiscard]] bool solving() const {
    return run() == nullptr && analysis().form(training()) != BoundForm::needs_points;
  }
  /// There is a run, and it has a model to show: a hard margin may not exist.
  [[nodiscard]] bool has_model() const { return run() != nullptr && run()->progress().stop != Stop::not_separable; }

  /// The user chooses each point that the perceptron visits.
  [[nodiscard]] bool picking() const { return !training().is_svm() && training().perceptron.order == Order::manual; }
  /// A symbol with the number that a training point has on screen: x₃.
  [[nodiscard]] std::string named(std::string_view symbol, std::size_t train_index) const {
    return indexed(symbol, analysis().scene_index(train_index));
  }
  /// The one selected point, among the training points.
  [[nodiscard]] std::optional<std::size_t> selected() const {
    return screen.only_selected().and_then([&](std::size_t i) { return analysis().train_index(i); });
  }
  void select(std::optional<std::size_t> train_index) const {
    if (train_index) screen.selection = {analysis().scene_index(*train_index)};
  }
};

}  // namespace novikoff::ui
