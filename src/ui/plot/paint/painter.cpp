#include "ui/plot/paint/painter.hpp"

#include <algorithm>
#include <numbers>

#include "core/geometry/clipping.hpp"

namespace novikoff::ui {
namespace {

using Polygon = std::vector<Place>;

double score(const Plane& plane, Place place) { return plane.score(std::array{place.x, place.y}); }

/// The four half-planes that bound the view, with a little to spare.
std::array<std::function<double(Place)>, 4> sides_of(const View& view) {
  const Place low = view.corners(20)[0];
  const Place high = view.corners(20)[2];
  return {[=](Place p) { return p.x - low.x; }, [=](Place p) { return high.x - p.x; },
          [=](Place p) { return p.y - low.y; }, [=](Place p) { return high.y - p.y; }};
}

}  // namespace

void Painter::segment(Place from, Place to, const Stroke& stroke) const {
  for (const auto& side : sides_of(view_)) {
    const double at_from = side(from);
    const double at_to = side(to);
    if (at_from < 0 && at_to < 0) return;
    if (at_from < 0 || at_to < 0) (at_from < 0 ? from : to) = zero_between(from, at_from, to, at_to);
  }
  pen_.line(view_.to_screen(from), view_.to_screen(to), stroke);
}

void Painter::polygon(Polygon corners, Colour fill_colour, const Stroke& edge) const {
  const std::size_t edges = corners.size() == 2 ? 1 : corners.size();
  for (std::size_t i = 0; i < edges; ++i) segment(corners[i], corners[(i + 1) % corners.size()], edge);
  if (fill_colour != 0) fill(std::move(corners), fill_colour);
}

void Painter::fill(Polygon corners, Colour colour) const {
  if (corners.size() < 3) return;
  for (const auto& side : sides_of(view_)) corners = clipped(corners, side);
  std::vector<ImVec2> pixels;
  for (const Place corner : corners) pixels.push_back(view_.to_screen(corner));
  pen_.patch(pixels, colour);
}

void Painter::circle(Place centre, double radius, const Stroke& stroke) const {
  // Only the arc that can be in view, so that a huge circle is still smooth and cheap.
  const Place towards = view_.centre() - centre;
  const double reach = (view_.corners()[0] - view_.centre()).length();
  if (std::abs(towards.length() - radius) > reach || radius < view_.pixel().x) return;
  const double half = towards.length() > reach ? std::asin(reach / towards.length()) : std::numbers::pi;
  const int pieces = static_cast<int>(std::clamp(2 * half * radius / view_.pixel().x / 6, 12.0, 1200.0));
  const auto at = [&](int piece) {
    const double angle = std::atan2(towards.y, towards.x) + half * (2.0 * piece / pieces - 1);
    return view_.to_screen(centre + Place{std::cos(angle), std::sin(angle)} * radius);
  };
  for (int piece = 0; piece < pieces; piece += stroke.dash > 0 ? 2 : 1) {
    pen_.line(at(piece), at(piece + 1), {stroke.colour, stroke.width});
  }
}

Polygon Painter::frame() const {
  const auto corners = view_.corners();
  return {corners.begin(), corners.end()};
}

std::optional<Painter::Segment> Painter::crossing(const Plane& plane, double level) const {
  const Polygon corners = frame();
  Polygon ends;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Place next = corners[(i + 1) % corners.size()];
    const double here = score(plane, corners[i]) - level;
    const double there = score(plane, next) - level;
    if ((here >= 0) != (there >= 0)) ends.push_back(zero_between(corners[i], here, next, there));
  }
  if (ends.size() < 2) return std::nullopt;
  // In a fixed direction relative to w, so that marks along the line do not jump as it moves.
  const Place run = ends[1] - ends[0];
  return run.x * plane.w[1] - run.y * plane.w[0] >= 0 ? Segment{ends[0], ends[1]} : Segment{ends[1], ends[0]};
}

void Painter::line(const Plane& plane, const Stroke& stroke, double level) const {
  if (const auto ends = crossing(plane, level)) segment((*ends)[0], (*ends)[1], stroke);
}

void Painter::strip(const Plane& plane, double low, double high, Colour fill_colour) const {
  Polygon corners = frame();
  if (std::isfinite(low)) corners = clipped(corners, [&](Place p) { return score(plane, p) - low; });
  if (std::isfinite(high)) corners = clipped(corners, [&](Place p) { return high - score(plane, p); });
  fill(std::move(corners), fill_colour);
}

void Painter::ring(Place centre, float radius, const Stroke& stroke) const {
  if (view_.shows(centre)) pen_.ring(view_.to_screen(centre), radius, stroke);
}

}  // namespace novikoff::ui
