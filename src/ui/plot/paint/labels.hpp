#pragma once

#include "ui/plot/paint/pen.hpp"
#include "ui/plot/view.hpp"

namespace novikoff::ui {

/// The words on the plot. It remembers the room that each has taken, so that later ones keep clear.
class Labels {
 public:
  Labels(const View& view, const Pen& pen) : view_(view), pen_(pen) {}

  void reserve(ImVec2 min, ImVec2 max) { taken_.push_back({min, max}); }
  /// Without a backing. It is left out if its room is taken.
  void bare(ImVec2 at, Text words, Colour colour, Font face, ImVec2 anchor);
  /// On a backing that keeps it legible over lines, moved inside the frame if need be. Gives its bottom edge.
  float backed(ImVec2 at, Text words, Colour colour, ImVec2 anchor);
  /// Next to a marker, on the first free side, starting with `side`: (1, −1) is above right. False if none is free.
  /// A point's name is in the body font and has no backing.
  bool beside(ImVec2 centre, float away, ImVec2 side, Text words, Colour colour, Font face = Font::small);

 private:
  [[nodiscard]] bool free(ImVec2 min, ImVec2 max) const;

  const View& view_;
  const Pen& pen_;
  std::vector<std::array<ImVec2, 2>> taken_;
};

}  // namespace novikoff::ui
