#include "ui/screen.hpp"

namespace novikoff::ui {

void Screen::present(bool presenting) {
  appearance.presenting = presenting;
  editing.tool = Tool::edit;  // the tools are not shown
  host.requests.emplace_back(presenting ? "screen.fill" : "screen.leave");
}

void Screen::follow(DataChange change) {
  if (change >= DataChange::renumbered) editing.selection.clear();
  if (change >= DataChange::transformed) {
    panels.hand_line.reset();
    panels.plane_scale = 1;
    for (PlotView& each : plots) each.fit_if_lost = true;
  }
  if (change < DataChange::replaced) return;
  for (PlotView& each : plots) {
    each.fit_wanted = true;
    each.window_wanted.reset();
    each.axes.reset();
  }
  panels.cost_features.reset();
  panels.table_feature = panels.start_feature = 0;
  panels.lab.logarithmic.reset();
}

}  // namespace novikoff::ui
