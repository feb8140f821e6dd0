#pragma once

#include "ui/plot/plot.hpp"

namespace novikoff::ui {

/// Places the panels: three columns where there is room, and one where there is not.
class Layout {
 public:
  void draw(const Context& ui);

 private:
  void draw_columns(const Context& ui);
  void draw_stack(const Context& ui);

  Plot plot_;
  float transport_height_ = 200;
};

}  // namespace novikoff::ui
