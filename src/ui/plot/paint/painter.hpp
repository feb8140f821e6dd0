#pragma once

#include <functional>
#include <optional>

#include "ui/paint/pen.hpp"
#include "ui/plot/view.hpp"

namespace novikoff::ui {

/// Draws shapes given in the plot's coordinates. It clips them in doubles first, so any zoom is safe.
class Painter {
 public:
  using Segment = std::array<Place, 2>;

  Painter(const View& view, const Pen& pen) : view_(view), pen_(pen) {}

  void segment(Place from, Place to, const Stroke& stroke) const;
  /// Convex, and perhaps only a segment or a point.
  void polygon(std::vector<Place> corners, Colour fill, const Stroke& edge) const;
  /// Convex, with no edge.
  void fill(std::vector<Place> corners, Colour colour) const;
  /// The scales must be equal.
  void circle(Place centre, double radius, const Stroke& stroke) const;

  /// The part of the line w·x + b = level that is in view.
  [[nodiscard]] std::optional<Segment> crossing(const Plane& plane, double level = 0) const;
  void line(const Plane& plane, const Stroke& stroke, double level = 0) const;
  /// Where low ≤ w·x + b ≤ high.
  void strip(const Plane& plane, double low, double high, Colour fill) const;

  /// A circle of so many pixels.
  void ring(Place centre, float radius, const Stroke& stroke) const;

 private:
  [[nodiscard]] std::vector<Place> frame() const;

  const View& view_;
  const Pen& pen_;
};

}  // namespace novikoff::ui
