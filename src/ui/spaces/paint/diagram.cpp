#include "ui/spaces/paint/diagram.hpp"

namespace novikoff::ui {

void Diagram::face(std::string_view name, Corners corners, Colour fill, std::optional<HalfSpace> divides) {
  if (corners.size() < 3) return;
  shapes.push_back({.kind = Primitive::Kind::face,
                    .name = name,
                    .corners = std::move(corners),
                    .stroke = {fill},
                    .divides = divides});
}

void Diagram::outline(std::string_view name, const Corners& corners, const Stroke& stroke) {
  const std::size_t edges = corners.size() > 2 ? corners.size() : corners.size() / 2;
  for (std::size_t i = 0; i < edges; ++i) line(name, corners[i], corners[(i + 1) % corners.size()], stroke);
}

void Diagram::sheet(std::string_view name, const Corners& corners, const HalfSpace& plane, float opacity,
                    const Stroke& edge) {
  face(name, corners, faded(edge.colour, opacity), plane);
  outline(name, corners, box.flat() ? edge : Stroke{edge.colour, 0.6F * edge.width, edge.dash});
}

void Diagram::segment(std::string_view name, Vec3 from, Vec3 to, const Stroke& stroke) {
  outline(name, box.clip({from, to}), stroke);
}

Primitive& Diagram::line(std::string_view name, Vec3 from, Vec3 to, const Stroke& stroke) {
  return shapes.emplace_back(Primitive::Kind::line, name, Corners{from, to}, stroke);
}

Primitive& Diagram::arrow(std::string_view name, Vec3 from, Vec3 to, const Stroke& stroke) {
  return shapes.emplace_back(Primitive::Kind::arrow, name, Corners{from, to}, stroke);
}

Primitive& Diagram::mark(Primitive::Kind kind, std::string_view name, Vec3 at, const Stroke& stroke, float radius) {
  return shapes.emplace_back(kind, name, Corners{at}, stroke, radius);
}

}  // namespace novikoff::ui
