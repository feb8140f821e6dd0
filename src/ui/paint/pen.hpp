#pragma once

#include "ui/kit/drawing.hpp"
#include "ui/kit/widgets.hpp"

namespace novikoff::ui {

/// Draws in pixels on the current window, and on the recording if there is one.
class Pen {
 public:
  Pen() : list_(*ImGui::GetWindowDrawList()), figure_(Recording::current()) {}

  void line(ImVec2 from, ImVec2 to, const Stroke& stroke) const;
  /// Its head shrinks to fit a short one.
  void arrow(ImVec2 from, ImVec2 to, const Stroke& stroke) const;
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
  void marker(ImVec2 centre, float radius, Marker shape, Colour fill, Colour edge) const;

  /// It takes a fraction of the triangles, for crowds.
  void plain_marker(ImVec2 centre, float radius, Marker shape, Colour fill) const;

 private:
  void fan(std::span<const ImVec2> corners, Colour fill) const;
  /// Pieces that are `joined` share one path with the item before, if that looks the same.
  void keep(std::string path, Colour fill, const Stroke& edge, bool joined = false) const;

  ImDrawList& list_;
  Drawing* figure_;
};

}  // namespace novikoff::ui
