#include "ui/context.hpp"

namespace novikoff::ui {

void Screen::follow(DataChange change) {
  if (change >= DataChange::renumbered) selection.clear();
  if (change >= DataChange::transformed) {
    hand_line.reset();
    plane_scale = 1;
    fit_if_lost = true;
  }
  if (change < DataChange::replaced) return;
  fit_wanted = true;
  window_wanted.reset();
  axes.reset();
  cost_features.reset();
  table_feature = start_feature = 0;
  lab.logarithmic.reset();
}

}  // namespace novikoff::ui
