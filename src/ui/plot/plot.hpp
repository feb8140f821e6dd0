#pragma once

#include "ui/plot/captions.hpp"
#include "ui/plot/gestures.hpp"
#include "ui/plot/layers/layers.hpp"
#include "ui/plot/margins.hpp"
#include "ui/plot/motion.hpp"

namespace novikoff::ui {

/// The plot with its toolbar and legend.
class Plot {
 public:
  void draw(const Context& ui, float height);

 private:
  void frame_view(const Context& ui);
  void draw_picture(const Context& ui);
  void draw_contents(const Context& ui);
  Captions draw_layers(const Context& ui, Legend& legend);

  Picture picture_;
  Picture::Basis fitted_basis_;
  std::uint64_t fitted_revision_ = 0;
  bool fitted_in_part_ = false;  ///< to a picture that was not complete
  bool fitted_with_origin_ = false, fitted_with_target_ = false;
  Gestures gestures_{picture_};
  Scatter scatter_;
  Regions regions_, working_regions_;
  ComparedRegions compared_regions_;
  KnownTarget target_;
  ClassRegions class_regions_;
  Hulls hulls_;
  PlotMargins margins_;
  Motion motion_;
};

void draw_toolbar(const Context& ui);
/// The choice of axes, for data with more than two features.
void draw_axes_tabs(const Context& ui);
float axes_tabs_width(const Context& ui);
/// Where the axes are two features, the choice of those.
void draw_axes_features(const Context& ui);

}  // namespace novikoff::ui
