#pragma once

#include <functional>
#include <optional>

#include "ui/kit/widgets.hpp"
#include "ui/plot/view.hpp"

namespace novikoff::ui {

struct Stroke {
  Colour colour;
  float width = 1.5F;
  float dash = 0;  ///< the length of a dash, or 0 for a solid line
};

/// In pixels.
void draw_stroke(ImVec2 from, ImVec2 to, const Stroke& stroke);
void draw_ring(ImVec2 centre, float radius, const Stroke& stroke);

/// Draws shapes given in the data's coordinates. It clips them in doubles first, so any zoom is safe.
class Painter {
 public:
  using Segment = std::array<Place, 2>;

  explicit Painter(const View& view) : view_(view) {}
  [[nodiscard]] const View& view() const { return view_; }

  void segment(Place from, Place to, const Stroke& stroke) const;
  /// Convex, and perhaps only a segment or a point.
  void polygon(std::vector<Place> corners, Colour fill, const Stroke& edge) const;
  void circle(Place centre, double radius, const Stroke& stroke) const;

  /// The part of the line w·x + b = level that is in view.
  [[nodiscard]] std::optional<Segment> crossing(const Plane& plane, double level = 0) const;
  void line(const Plane& plane, const Stroke& stroke, double level = 0) const;
  /// Where low ≤ w·x + b ≤ high.
  void strip(const Plane& plane, double low, double high, Colour fill) const;
  /// An arrow of fixed length along w, from the line, so far along its visible part.
  void normal(const Plane& plane, double along, std::string_view name, Colour colour) const;

  /// A circle of so many pixels.
  void ring(Place centre, float radius, const Stroke& stroke) const;
  /// Text on a backing that keeps it legible over lines, moved inside the frame if need be.
  void label(ImVec2 at, std::string_view words, Colour colour, ImVec2 anchor = {0.5F, 0.5F}) const;

 private:
  [[nodiscard]] std::vector<Place> frame() const;
  void fill(const std::vector<Place>& corners, Colour colour) const;

  const View& view_;
};

}  // namespace novikoff::ui
