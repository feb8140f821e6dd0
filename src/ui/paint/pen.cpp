#include "ui/paint/pen.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <numbers>

#include "ui/kit/markers.hpp"

namespace novikoff::ui {
namespace {

std::string path_through(std::span<const ImVec2> corners) {
  std::string path;
  for (const ImVec2 corner : corners) path += (path.empty() ? "M" : "L") + path_point(corner);
  return corners.size() > 2 ? path + "Z" : path;
}

std::string arc_by(float radius, ImVec2 step) {
  return "a" + path_point({radius, radius}) + " 0 0 1 " + path_point(step);
}

std::string circle_path(ImVec2 centre, float radius) {
  radius = std::round(20 * radius) / 20;  // so that the halves meet once they are written out
  return "M" + path_point(centre - ImVec2(radius, 0)) + arc_by(radius, {2 * radius, 0}) +
         arc_by(radius, {-2 * radius, 0}) + "Z";
}

}  // namespace

void Pen::keep(std::string path, Colour fill, const Stroke& edge, bool joined) const {
  constexpr std::size_t longest = 20'000;  // XML readers limit the length of an attribute
  auto& items = figure_->items;
  const bool alike = items.size() > std::max(figure_->framed_from, figure_->framed_to) && items.back().words.empty() &&
                     items.back().fill == fill && items.back().edge == edge;
  if (joined && alike && items.back().path.size() < longest) {
    items.back().path += path;
  } else {
    items.push_back({std::move(path), fill, edge});
  }
}

void Pen::line(ImVec2 from, ImVec2 to, const Stroke& stroke) const {
  const ImVec2 run = to - from;
  const float length = length_of(run);
  if (length == 0 || !std::isfinite(length)) return;
  if (figure_) keep(path_through(std::array{from, to}), 0, stroke, true);
  const float dash = stroke.dash > 0 ? stroke.dash : length;
  const float period = dash + stroke.gap();
  for (int i = 0; static_cast<float>(i) * period < length; ++i) {
    const float start = static_cast<float>(i) * period;
    list_.PathLineTo(from + run * (start / length));
    list_.PathLineTo(from + run * (std::min(start + dash, length) / length));
    list_.PathStroke(stroke.colour, 0, stroke.width);
  }
}

void Pen::arrow(ImVec2 from, ImVec2 to, const Stroke& stroke) const {
  const float length = length_of(to - from);
  if (length < 1) return;
  const ImVec2 head = (to - from) * (std::min(6 + 3 * stroke.width, 0.6F * length) / length);
  const ImVec2 across = ImVec2(-head.y, head.x) * 0.46F;
  line(from, to - head, stroke);
  polygon(std::array{to, to - head + across, to - head - across}, stroke.colour);
}

void Pen::fan(std::span<const ImVec2> corners, Colour fill) const {
  const auto size = static_cast<unsigned>(corners.size());
  list_.PrimReserve(3 * (static_cast<int>(size) - 2), static_cast<int>(size));
  const unsigned first = list_._VtxCurrentIdx;
  for (unsigned i = 2; i < size; ++i) {
    list_.PrimWriteIdx(first);
    list_.PrimWriteIdx(first + i - 1);
    list_.PrimWriteIdx(first + i);
  }
  for (const ImVec2 corner : corners) list_.PrimWriteVtx(corner, list_._Data->TexUvWhitePixel, fill);
}

void Pen::patch(std::span<const ImVec2> corners, Colour fill) const {
  if (corners.size() < 3) return;
  fan(corners, fill);
  if (figure_) keep(path_through(corners), fill, {}, true);
}

void Pen::patch(ImVec2 min, ImVec2 max, Colour fill) const {
  patch(std::array{min, ImVec2(max.x, min.y), max, ImVec2(min.x, max.y)}, fill);
}

void Pen::polygon(std::span<const ImVec2> corners, Colour fill, const Stroke& edge) const {
  const auto size = static_cast<int>(corners.size());
  list_.AddConvexPolyFilled(corners.data(), size, fill);
  list_.AddPolyline(corners.data(), size, edge.colour, ImDrawFlags_Closed, edge.width);
  if (figure_) keep(path_through(corners), fill, edge);
}

void Pen::box(ImVec2 min, ImVec2 max, Colour fill, float rounding, const Stroke& edge) const {
  list_.AddRectFilled(min, max, fill, rounding);
  list_.AddRect(min, max, edge.colour, rounding, 0, edge.width);
  if (!figure_) return;
  const float r = rounding;
  keep("M" + path_point({max.x - r, min.y}) + arc_by(r, {r, r}) + "L" + path_point({max.x, max.y - r}) +
           arc_by(r, {-r, r}) + "L" + path_point({min.x + r, max.y}) + arc_by(r, {-r, -r}) + "L" +
           path_point({min.x, min.y + r}) + arc_by(r, {r, -r}) + "Z",
       fill, edge);
}

void Pen::disc(ImVec2 centre, float radius, Colour fill) const {
  list_.AddCircleFilled(centre, radius, fill);
  if (figure_) keep(circle_path(centre, radius), fill, {});
}

void Pen::ring(ImVec2 centre, float radius, const Stroke& stroke) const {
  if (figure_) keep(circle_path(centre, radius - 0.5F), 0, stroke);
  if (stroke.dash == 0) {
    list_.AddCircle(centre, radius, stroke.colour, 0, stroke.width);
    return;
  }
  constexpr float arc = std::numbers::pi_v<float> / 4;
  for (int piece = 0; piece < 8; ++piece) {
    const float start = static_cast<float>(piece) * arc;
    list_.PathArcTo(centre, radius - 0.5F, start, start + 0.55F * arc, 3);
    list_.PathStroke(stroke.colour, 0, stroke.width);
  }
}

void Pen::diamond(ImVec2 centre, float radius, Colour fill, Colour edge) const {
  const ImVec2 across(radius, 0);
  const ImVec2 down(0, radius);
  polygon(std::array{centre - down, centre + across, centre + down, centre - across}, fill, {edge, 1.6F});
}

void Pen::cross(ImVec2 centre, float radius, const Stroke& stroke) const {
  line(centre - ImVec2(radius, radius), centre + ImVec2(radius, radius), stroke);
  line(centre - ImVec2(radius, -radius), centre + ImVec2(radius, -radius), stroke);
}

void Pen::marker(ImVec2 centre, float radius, Marker shape, Colour fill, Colour edge) const {
  draw_marker(centre, radius, shape, fill, edge);
  if (!figure_) return;
  keep(shape == Marker::disc ? circle_path(centre, radius) : path_through(Outline(shape, centre, radius).corners()),
       fill, {edge, 1.3F});
}

void Pen::plain_marker(ImVec2 centre, float radius, Marker shape, Colour fill) const {
  if (shape == Marker::dot) radius *= 0.7F;
  if (shape != Marker::disc && shape != Marker::dot) {
    const Outline outline(shape, centre, radius);
    outline.corners().size() <= 4 ? fan(outline.corners(), fill) : outline.fill(list_, fill);
    if (figure_) keep(path_through(outline.corners()), fill, {}, true);
    return;
  }
  if (radius <= 2 && !figure_) {  // a square of the disc's area looks the same
    patch(centre - ImVec2(0.886F, 0.886F) * radius, centre + ImVec2(0.886F, 0.886F) * radius, fill);
    return;
  }
  const ImVec2 across(radius, 0);
  const ImVec2 rising(0.5F * radius, -0.866F * radius);
  const ImVec2 falling(rising.x, -rising.y);
  fan(std::array{centre + across, centre + falling, centre - rising, centre - across, centre - falling,
                 centre + rising},
      fill);
  if (figure_) keep(circle_path(centre, radius), fill, {}, true);
}

}  // namespace novikoff::ui
