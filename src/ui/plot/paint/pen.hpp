#pragma once

#include "ui/kit/widgets.hpp"
#include "ui/plot/paint/drawing.hpp"

namespace novikoff::ui {

/// Draws in pixels on the current window, and on a figure too if one is being made.
class Pen {
 public:
  explicit Pen(Drawing* figure = nullptr) : list_(*ImGui::GetWindowDrawList()), figure_(figure) {}

  void line(ImVec2 from, ImVec2 to, const Stroke& stroke) const;
  /// Convex, and without smoothing: it is cheap, and leaves no seam beside its neighbour.
  void patch(std::span<const ImVec2> corners, Colour fill) const;
  void patch(ImVec2 min, ImVec2 max, Colour fill) const;
  /// Convex, and clockwise.
  void polygon(std::span<const ImVec2> corners, Colour fill, const Stroke& edge = {}) const;
  void box(ImVec2 min, ImVec2 max, Colour fill, float rounding, const Stroke& edge = {}) const;
  void disc(ImVec2 centre, float radius, Colour fill) const;
  void ring(ImVec2 centre, float radius, const Stroke& stroke) const;
  void diamond(ImVec2 centre, float radius, Colour fill, Colour edge) const;
  void cross(ImVec2 centre, float radius, const Stroke& stroke) const;
  /// A class's marker.
  void marker(ImVec2 centre, float radius, int label, Colour fill, Colour edge) const;
  void text(ImVec2 at, Text words, Colour colour, Font face = Font::small, ImVec2 anchor = {}) const;

  /// These two take a fraction of the triangles, for crowds.
  void plain_marker(ImVec2 centre, float radius, int label, Colour fill) const;
  void plain_ring(ImVec2 centre, float radius, const Stroke& stroke) const;

 private:
  void fan(std::span<const ImVec2> corners, Colour fill) const;
  /// Pieces that are `joined` share one path with the item before, if that looks the same.
  void keep(std::string path, Colour fill, const Stroke& edge, bool joined = false) const;

  ImDrawList& list_;
  Drawing* figure_;
};

}  // namespace novikoff::ui
