#pragma once

#include "ui/plot/gestures.hpp"
#include "ui/plot/layers/layers.hpp"

namespace novikoff::ui {

/// The plot with its toolbar and legend.
class Plot {
 public:
  void draw(const Context& ui, float height);

 private:
  void frame_view(const Context& ui);
  void draw_layers(const Context& ui, const Pen& pen, Legend& legend);
  /// Gives its bottom edge.
  float draw_legend(const Context& ui, const Pen& pen, const Legend& legend);

  Picture picture_;
  Picture::Basis fitted_basis_;
  std::uint64_t fitted_revision_ = 0;
  bool fitted_in_part_ = false;  ///< to a picture that was not complete
  Gestures gestures_{picture_};
  Scatter scatter_;
  Regions regions_;
  Hulls hulls_;
  float legend_height_ = 37;
  float legend_width_ = 0;
};

void draw_toolbar(const Context& ui);
/// The choice of axes, for data with more than two features.
void draw_axes_bar(const Context& ui);

}  // namespace novikoff::ui
