#pragma once

#include <deque>
#include "ui/plot/plot.hpp"

namespace novikoff::ui {

/// Places the panels that are shown, in as many columns as there is room for.
class Layout {
 public:
  void draw(const Context& ui);

 private:
  void draw_three_columns(const Context& ui);
  void draw_two_columns(const Context& ui);
  void draw_stack(const Context& ui);
  void draw_plots(const Context& ui, float height);
  void draw_plot_column(const Context& ui, float width, float laboratory_height);
  void draw_measured_transport(const Context& ui, bool room_for_charts);

  std::deque<Plot> plots_;  ///< one for each of the screen's
  float transport_height_ = 200;
};

}  // namespace novikoff::ui
