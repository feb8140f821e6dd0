#pragma once

#include "ui/plot/paint/labels.hpp"
#include "ui/spaces/paint/projection.hpp"

namespace novikoff::ui {

/// From a diagram's coordinates to pixels.
struct Lens {
  const Projection& projection;
  const View& view;

  [[nodiscard]] ImVec2 pixel(Vec3 p) const { return view.to_screen(projection.place(p)); }
};

/// What is pointed at or selected.
struct Lit {
  Indices points;  ///< in ascending order
  bool model = false;
};
void draw_shapes(std::span<const Primitive* const> shapes, const Lens& lens, const Lit& lit);
void draw_sphere(const Diagram::Sphere& sphere, const Lens& lens);

/// The floor and the two far walls of a box, with their grid. They go under everything.
void draw_walls(const Diagram& diagram, const Lens& lens);
/// The names of the three axes, and their ticks' numbers.
void label_walls(const Diagram& diagram, const Lens& lens, Labels& labels);

}  // namespace novikoff::ui
