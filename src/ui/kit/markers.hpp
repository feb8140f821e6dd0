#pragma once

#include <span>

#include "ui/kit/theme.hpp"

namespace novikoff::ui {

/// A marker's shape on the screen. Every corner can be seen from its centre, so a fan from there fills it.
class Outline {
 public:
  /// Its area is about that of a disc of this radius.
  Outline(Marker marker, ImVec2 centre, float radius);

  /// Clockwise.
  [[nodiscard]] std::span<const ImVec2> corners() const { return std::span(corners_).first(size_); }
  /// Without smoothing.
  void fill(ImDrawList& list, Colour colour) const;

 private:
  ImVec2 centre_;
  std::array<ImVec2, 20> corners_;
  std::size_t size_ = 0;
};

void draw_marker(ImVec2 centre, float radius, Marker marker, Colour fill, Colour edge);

}  // namespace novikoff::ui
