#pragma once

#include "ui/plot/paint/legend.hpp"
#include "ui/plot/picture.hpp"

namespace novikoff::ui {

/// The words around the plot's frame, where they can cover no point: the axes' names, the captions and the legend.
/// Their room only grows, until the data or the width changes, so the plot holds still while words come and go.
class PlotMargins {
 public:
  [[nodiscard]] float above() const { return above_; }
  [[nodiscard]] float below() const { return below_; }
  /// Draws around the view's frame, and leaves the cursor under it all.
  void draw(const Context& ui, const Picture& picture, const std::string& caption, const Legend& legend);

 private:
  float above_ = 20, below_ = 20;
  float width_ = 0;
  std::uint64_t data_id_ = 0;
};

}  // namespace novikoff::ui
