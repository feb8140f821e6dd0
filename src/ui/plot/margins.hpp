#pragma once

#include "ui/context.hpp"

namespace novikoff::ui {

/// The words around a picture's frame, where they can cover no point: the axes' names, the captions and the legend.
/// Their room only grows, until the data or the width changes, so the plot holds still while words come and go.
class PlotMargins {
 public:
  /// The item that takes the pointer, in all the room that the words leave. `overlapped` if a button will lie on it.
  void place_frame(bool overlapped) const;
  /// Draws around the view's frame, and leaves the cursor under it all.
  void draw(const Context& ui, const View& view, FunctionRef<void()> draw_above, FunctionRef<void()> draw_below);

 private:
  float above_ = 20, below_ = 20;
  float width_ = 0;
  std::uint64_t data_id_ = 0;
};

/// A button in the frame's top right corner, for a view that has been moved.
bool way_back_button(const char* name, const View& view, Text help);

}  // namespace novikoff::ui
