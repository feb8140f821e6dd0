#include "core/data/generators.hpp"

#include <algorithm>
#include <array>

#include "core/numeric/random.hpp"

namespace novikoff {
namespace {

using Position = std::array<double, 2>;
constexpr double pi = std::numbers::pi;

Position polar(double radius, double angle) { return {radius * std::cos(angle), radius * std::sin(angle)}; }

Position turned(Position p, double angle) {
  return {p[0] * std::cos(angle) - p[1] * std::sin(angle), p[0] * std::sin(angle) + p[1] * std::cos(angle)};
}

/// The point of a class that lies a random way beyond the margin. `tilt` turns the shapes that have a separating line.
Position draw(const Recipe& recipe, std::size_t index, int label, double tilt, Random& random) {
  const double margin = recipe.margin;
  const double s = random.uniform();
  const double t = random.uniform();
  switch (recipe.shape) {
    case Shape::two_sides: {
      // The first four lie on the edges of the band, overlapping along it, and so fix the margin.
      if (index < 4) return turned({label * margin, (index < 2 ? 1 : -1) * (0.5 + 3 * t)}, tilt);
      return turned({label * (margin + s * (4 - margin)), 8 * t - 4}, tilt);
    }
    case Shape::clusters: {
      const Position spread = polar(std::min(2.0, 0.8 * std::sqrt(-2 * std::log(1 - s))), 2 * pi * t);
      return turned({label * (margin + 2) + spread[0], 1.3 * spread[1]}, tilt);
    }
    case Shape::xor_quadrants: {
      const int side = index % 4 < 2 ? 1 : -1;
      return {side * (margin + s * (4.5 - margin)), side * label * (margin + t * (4.5 - margin))};
    }
    case Shape::circles: return polar(label > 0 ? (2.8 - margin) * std::sqrt(s) : 2.8 + margin + 1.2 * s, 2 * pi * t);
    case Shape::moons: {
      // Two half circles of radius 4, whose middles stay 2 apart.
      const Position arc = polar(4 + (2 * s - 1) * std::max(0.0, 1 - margin), pi * t);
      return {label * (arc[0] - 2), label * (arc[1] - 1 + std::max(0.0, margin - 1))};
    }
  }
  std::unreachable();
}

}  // namespace

Dataset generate(const Recipe& recipe) {
  Random random(recipe.seed, Random::Stream::data);
  const double tilt = random.uniform(0.15, 0.85) * pi;
  // Coordinates are short decimals, so that what a table shows is what the solvers use.
  const double scale = std::pow(10, 4 + std::ceil(-std::log10(std::clamp(recipe.margin, 1e-9, 1.0))));
  Dataset data;
  for (std::size_t i = 0; i < recipe.points; ++i) {
    const int label = i % 2 == 0 ? 1 : -1;
    Position position = draw(recipe, i, label, tilt, random);
    const double digits = recipe.shape == Shape::two_sides && (i < 4 || recipe.margin < 0.1) ? scale : 1e3;
    for (double& value : position) value = std::round((value + recipe.offset) * digits) / digits;
    data.add(position, label);
  }

  Indices order = data.complement({});
  Random(recipe.seed, Random::Stream::noise).shuffle(order);
  order.resize(static_cast<std::size_t>(std::round(recipe.noise * static_cast<double>(recipe.points))));
  for (const std::size_t i : order) data.flip(i);
  return data;
}

}  // namespace novikoff
