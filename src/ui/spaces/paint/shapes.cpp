#include "ui/spaces/paint/shapes.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "ui/plot/paint/painter.hpp"

namespace novikoff::ui {
namespace {

using Kind = Primitive::Kind;

/// Smaller markers lose their smoothing and outlines.
constexpr float least_smooth_radius = 2.7F;

class ShapePainter {
 public:
  explicit ShapePainter(const Lens& lens) : lens_(lens), in_depth_(!lens.projection.flat()) {}

  void draw(const Primitive& shape) {
    pixels_.clear();
    for (const Vec3 corner : shape.corners) pixels_.push_back(lens_.pixel(corner));
    // A dashed line is drawn dash by dash, and a pixel that is far out has lost its digits.
    const bool near_frame =
        std::ranges::all_of(pixels_, [&](ImVec2 at) { return ImLengthSqr(at - lens_.view.middle()) < 16e6F; });
    if (!near_frame) {
      draw_clipped(shape);
    } else if (shape.kind == Kind::face) {
      pen_.patch(pixels_, shape.stroke.colour);
    } else if (shape.kind == Kind::line) {
      pen_.line(pixels_[0], pixels_[1], shape.stroke);
    } else if (shape.kind == Kind::arrow) {
      pen_.arrow(pixels_[0], pixels_[1], shape.stroke);
    } else {
      draw_mark(shape, pixels_[0]);
    }
  }

 private:
  void draw_clipped(const Primitive& shape) const {
    std::vector<Place> places;
    for (const Vec3 corner : shape.corners) places.push_back(lens_.projection.place(corner));
    const Painter paint(lens_.view, pen_);
    if (!std::ranges::all_of(places, [](Place place) { return std::isfinite(place.x + place.y); })) return;
    if (places.size() == 2) paint.segment(places[0], places[1], shape.stroke);
    if (places.size() > 2) paint.polygon(places, shape.stroke.colour, {});
  }

  /// One that is further away is smaller and paler.
  void draw_mark(const Primitive& shape, ImVec2 at) const {
    const auto nearness =
        in_depth_ ? static_cast<float>(std::clamp(lens_.projection.nearness(shape.corners[0]), -1.0, 1.0)) : 0;
    const float radius = shape.radius * (1 + 0.18F * nearness);
    const Colour colour = shape.stroke.colour;
    if (shape.kind == Kind::dot) pen_.disc(at, radius, colour);
    if (shape.kind == Kind::ring) pen_.ring(at, radius, shape.stroke);
    if (shape.kind == Kind::diamond) pen_.diamond(at, radius, 0, colour);
    if (shape.kind != Kind::marker) return;
    const Colour blended = ImAlphaBlendColors(colour, faded(palette().card, in_depth_ ? 0.16F * (1 - nearness) : 0));
    const Colour hazy = (blended & ~IM_COL32_A_MASK) | (colour & IM_COL32_A_MASK);
    if (shape.radius < least_smooth_radius) {
      pen_.plain_marker(at, radius, shape.marker, hazy);
    } else {
      pen_.marker(at, radius, shape.marker, hazy, palette().card);
    }
  }

  const Lens& lens_;
  bool in_depth_;
  Pen pen_;
  std::vector<ImVec2> pixels_;
};

Primitive glow_of(Primitive shape) {
  if (shape.corners.size() == 1) shape.kind = Kind::dot;
  if (shape.kind == Kind::arrow) shape.kind = Kind::line;
  shape.stroke = {faded(palette().accent, shape.kind == Kind::face ? 0.16F : 0.3F), shape.stroke.width + 6};
  shape.radius = 1.35F * shape.radius + 7;
  return shape;
}

}  // namespace

void draw_shapes(std::span<const Primitive* const> shapes, const Lens& lens, const Lit& lit) {
  ShapePainter painter(lens);
  const Recording none(nullptr);  // the glow is no part of a figure
  ShapePainter glow(lens);
  for (const Primitive* shape : shapes) {
    if (shape->point ? std::ranges::binary_search(lit.points, *shape->point) : shape->of_model && lit.model)
      glow.draw(glow_of(*shape));
    painter.draw(*shape);
  }
}

void draw_sphere(const Diagram::Sphere& sphere, const Lens& lens) {
  const Pen pen;
  const double radius = lens.projection.length(sphere.radius);
  const double pixels = radius / lens.view.pixel().x;
  if (pixels < 3000) pen.disc(lens.pixel({}), static_cast<float>(pixels), faded(sphere.stroke.colour, 0.035F));
  Painter(lens.view, pen).circle(lens.projection.place({}), radius, sphere.stroke);
}

}  // namespace novikoff::ui
