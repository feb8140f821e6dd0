#pragma once

#include "ui/plot/plot.hpp"
#include "ui/spaces/space_plot.hpp"

namespace novikoff::ui {

/// Shares the plot's room among the pictures that are open: the plot, the pinned run's, and one other space.
class Pictures {
 public:
  /// What they need if this width makes them stand one above another, and otherwise 0.
  static float least_height(const Context& ui, float width);
  void draw(const Context& ui, float height);

 private:
  void draw_pinned_plot(const Context& ui, float height);

  Plot plot_, pinned_plot_;
  SpacePlot space_;
};

}  // namespace novikoff::ui
