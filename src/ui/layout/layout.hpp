#pragma once

#include "ui/layout/pictures.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {

/// Places the panels that are shown. The plot takes all the room that they leave.
class Layout {
 public:
  void draw(const Context& ui);

 private:
  /// From 900 px: the settings, the plot and the results.
  void draw_three_columns(const Context& ui);
  /// From 640 px, or where there are few panels: the plot, and one column for the rest.
  void draw_two_columns(const Context& ui);
  /// On a phone held upright: the plot, and the rest under it.
  void draw_stack(const Context& ui);
  /// On a phone held sideways: nothing stands above or below the plot.
  void draw_sideways(const Context& ui);
  void draw_presentation(const Context& ui);

  void draw_plot_column(const Context& ui, float width, float laboratory_height, bool with_summary);
  void draw_measured_transport(const Context& ui, TransportRoom room);
  /// It scrolls back to its top when practice begins, so that the question is not asked out of view.
  void begin_results_column(const Context& ui, const char* name);

  Pictures pictures_;
  bool practising_ = false;
  float transport_height_ = 57;
  float under_plot_ = 0;  ///< the height of all that the stack has below the transport
  ImVec2 stack_size_;
};

}  // namespace novikoff::ui
