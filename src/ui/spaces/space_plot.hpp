#pragma once

#include "ui/plot/margins.hpp"
#include "ui/plot/motion.hpp"
#include "ui/spaces/paint/depth_order.hpp"
#include "ui/spaces/space_gestures.hpp"
#include "ui/spaces/spaces.hpp"

namespace novikoff::ui {

/// The picture that is open besides the plot, with its toolbar and legend.
class SpacePlot {
 public:
  void draw(const Context& ui, float height);

 private:
  void build(const Context& ui);
  void draw_picture(const Context& ui);
  /// Chooses the direction, and fits the view to what is seen from there.
  Projection project(const Context& ui);
  void draw_diagram(const Context& ui, const Lens& lens);

  std::optional<std::pair<Space, std::uint32_t>> subject_;  ///< the picture and the data that the rest is about
  Diagram diagram_;
  std::optional<DepthOrder> order_;
  /// The workbench's revision, if the diagram is finished. While it is being turned, nothing else can change it.
  std::optional<std::uint64_t> built_at_;
  std::optional<Direction> suited_;  ///< the last that the diagram asked for
  SpaceMemory memory_;
  SpaceGestures gestures_;
  PlotMargins margins_;
  Motion motion_;
};

}  // namespace novikoff::ui
