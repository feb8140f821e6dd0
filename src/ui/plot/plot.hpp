#pragma once

#include "ui/plot/gestures.hpp"
#include "ui/plot/layers.hpp"

namespace novikoff::ui {

/// The plot with its toolbar and legend.
class Plot {
 public:
  void draw(const Context& ui, float height);

 private:
  void frame_view(const Context& ui);

  std::weak_ptr<const Dataset> fitted_data_;
  Gestures gestures_;
  Regions regions_;
  Hulls hulls_;
  float legend_height_ = 37;
  float legend_width_ = 0;
};

void draw_toolbar(const Context& ui);

}  // namespace novikoff::ui
