#pragma once

#include <numbers>

#include "ui/spaces/spaces.hpp"
#include "user.hpp"

/// Reads back what the plot and the other pictures drew.
namespace novikoff {

inline ui::Diagram diagram_of(User& user, Space space) {
  user.app.look({.space = SpaceViewpoint{space}});
  user.wait();
  const ui::Context context = user.app.context();
  REQUIRE_FALSE(ui::kind_of(space).obstacle(context));
  ui::Diagram diagram;
  ui::SpaceMemory memory;
  ui::kind_of(space).build({context, diagram, memory});
  return diagram;
}

inline std::vector<ui::Primitive> named(const ui::Diagram& diagram, std::string_view name,
                                        std::optional<ui::Primitive::Kind> kind = {}) {
  std::vector<ui::Primitive> shapes = diagram.shapes;
  std::erase_if(shapes, [&](const ui::Primitive& shape) {
    return shape.name != name || shape.kind != kind.value_or(shape.kind);
  });
  REQUIRE_MESSAGE(!shapes.empty(), name);
  return shapes;
}

inline Corners corners_of(const ui::Diagram& diagram, std::string_view name) {
  Corners all;
  for (const ui::Primitive& shape : named(diagram, name)) all.append_range(shape.corners);
  return all;
}

inline bool near(double a, double b) { return std::abs(a - b) <= 1e-9 * std::max(1.0, std::abs(b)); }
inline bool near(Vec3 a, Vec3 b) { return (a - b).length() <= 1e-9; }

/// Four points of each class, round places on a circle.
inline edit::ReplaceData ring_of_classes(std::size_t classes) {
  Dataset data;
  data.set_classes(classes);
  Schema schema;
  for (std::size_t c = 0; c < classes; ++c) {
    const double angle = 2 * std::numbers::pi * static_cast<double>(c) / static_cast<double>(classes);
    for (const ui::Place by : {ui::Place{0, 0}, {0.3, 0}, {0, 0.3}, {0.3, 0.3}})
      data.add_of_class(Vector{5 * std::cos(angle) + by.x, 5 * std::sin(angle) + by.y}, c);
    schema.classes.push_back("k" + std::to_string(c));
  }
  return {share(std::move(data)), share(std::move(schema))};
}

inline ui::Drawing figure_of(User& user) {
  user.app.screen().host.figure_wanted = {"plot", "file.plot.svg"};
  user.wait();
  return user.app.screen().host.figure;
}

using Piece = std::vector<ui::Place>;

/// The pieces of a path of straight lines, as a pen writes it, in pixels.
inline std::vector<Piece> pieces_of(const std::string& path) {
  std::vector<Piece> pieces;
  for (const char* at = path.c_str(); *at != 0;) {
    const char command = *at++;
    if (command == 'Z') continue;
    if (command == 'M') pieces.emplace_back();
    char* end = nullptr;
    const double x = std::strtod(at, &end);
    pieces.back().push_back({x, std::strtod(end + 1, &end)});
    at = end;
  }
  return pieces;
}

inline double area_of(const std::string& path) {
  double twice = 0;
  for (const Piece& piece : pieces_of(path)) {
    for (std::size_t k = 0; k < piece.size(); ++k) {
      const ui::Place next = piece[(k + 1) % piece.size()];
      twice += piece[k].x * next.y - piece[k].y * next.x;
    }
  }
  return twice / 2;
}

}  // namespace novikoff
