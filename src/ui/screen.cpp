#include "ui/screen.hpp"

namespace novikoff::ui {

void Screen::present(bool presenting) {
  appearance.presenting = presenting;
  editing.tool = Tool::edit;  // the tools are not shown
  host.requests.emplace_back(presenting ? "screen.fill" : "screen.leave");
}

void Screen::practise(std::optional<Practice> question) {
  if (std::exchange(homework.practice, question).has_value() != question.has_value()) homework.outdate();
  host.parts = host.parts.in_practice(question.has_value());
  if (!question) return;
  space.show({});
  editing.tool = Tool::edit;
  editing.selection.clear();
  panels.on_settings = false;
  panels.hand_line.reset();
}

void Screen::pinch(ImVec2 moved, double factor, ImVec2 about) {
  const auto holds = [&](const View& view) { return view.shows(view.to_data(about)); };
  if (space.shown && (!shows_plot() || holds(space.view))) {
    space.pan(moved);
    space.zoom(factor, about);
    return;
  }
  plot().view.pan(moved);
  const bool on_second = side_by_side && holds(plots[1].view);
  plot().view.zoom(factor, on_second ? about - plots[1].view.middle() + plot().view.middle() : about);
}

void Screen::begin_frame() {
  moving = false;
  editing.in_first_cell = editing.in_last_cell = false;
  pointed = std::exchange(pointed_at, {});
  space.has_pointer = space.takes_finger = plots[1].takes_finger = false;
  plots[1].pointer.reset();
  if (shows_plot()) return;
  plots[0].pointer.reset();
  plots[0].takes_finger = false;
}

void Screen::follow(DataChange change) {
  if (change >= DataChange::renumbered) {
    editing.selection.clear();
    pointed_at = {};
  }
  if (change >= DataChange::transformed) {
    panels.hand_line.reset();
    panels.plane_scale = 1;
    for (PlotView& each : plots) {
      each.fit_if_lost = true;
      if (each.axes) each.axes->through.clear();
    }
  }
  if (change < DataChange::replaced) return;
  for (PlotView& each : plots) {
    each.fit_wanted = true;
    each.window_wanted.reset();
    each.axes.reset();
  }
  if (space.shown) space.shown->camera = {};
  panels.formulas.reset();
  panels.cost_features.reset();
  panels.table_feature = panels.start_feature = 0;
  panels.lab.logarithmic.reset();
}

}  // namespace novikoff::ui
