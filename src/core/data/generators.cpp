#include "core/data/generators.hpp"

#include <algorithm>
#include <array>

#include "core/data/target.hpp"
#include "core/geometry/lines.hpp"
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
    case Shape::target: break;  // its labels follow from its points
  }
  std::unreachable();
}

double draw_tilt(Random& random) { return random.uniform(0.15, 0.85) * pi; }

/// The points of a shape whose classes take turns, from the one with the index `first`.
Dataset draw_by_class(const Recipe& recipe, double tilt, std::size_t first, std::size_t count, Random& random) {
  // Coordinates are short decimals, so that what a table shows is what the solvers use.
  const double scale = std::pow(10, 4 + std::ceil(-std::log10(std::clamp(recipe.margin, 1e-9, 1.0))));
  Dataset data;
  for (std::size_t i = first; i < first + count; ++i) {
    const int label = i % 2 == 0 ? 1 : -1;
    Position position = draw(recipe, i, label, tilt, random);
    const double digits = recipe.shape == Shape::two_sides && (i < 4 || recipe.margin < 0.1) ? scale : 1e3;
    for (double& value : position) value = std::round((value + recipe.offset) * digits) / digits;
    data.add(position, label);
  }
  return data;
}

Position draw_in_square(double offset, Random& random) {
  const auto coordinate = [&] { return std::round((random.uniform(-1, 1) + offset) * 1e4) / 1e4; };
  return {coordinate(), coordinate()};
}

Dataset draw_labelled_by(const Plane& line, double offset, std::size_t count, Random& random) {
  Dataset data;
  data.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    const Position position = draw_in_square(offset, random);
    data.add(position, sign(line.score(position)));
  }
  return data;
}

/// The line and the points of `Shape::target`.
std::pair<Plane, Dataset> draw_target(const Recipe& recipe) {
  Random random(recipe.seed, Random::Stream::data);
  while (true) {
    const Position a = draw_in_square(recipe.offset, random);
    const Position b = draw_in_square(recipe.offset, random);
    if (a == b) continue;
    Plane line = line_through(a, b, Dataset());
    Dataset data = draw_labelled_by(line, recipe.offset, recipe.points, random);
    if (data.size() < 2 || data.has_both_classes()) return {std::move(line), std::move(data)};
  }
}

Dataset with_noise(Dataset data, double noise, Random random) {
  if (noise == 0) return data;
  Indices order = data.complement({});
  random.shuffle(order);
  order.resize(static_cast<std::size_t>(std::round(noise * static_cast<double>(data.size()))));
  for (const std::size_t i : order) data.flip(i);
  return data;
}

Polygon rectangle(double left, double right, double half_height, double tilt, double offset) {
  Polygon corners{{left, -half_height}, {right, -half_height}, {right, half_height}, {left, half_height}};
  for (Position& corner : corners) {
    corner = turned(corner, tilt);
    for (double& value : corner) value += offset;
  }
  return corners;
}

}  // namespace

Result<void> Recipe::check() const {
  const auto within = [](double value, double low, double high) { return value >= low && value <= high; };
  if (!within(margin, 1e-9, 2) || !within(offset, -1e9, 1e9) || !within(noise, 0, 1)) {
    return fail(ErrorCode::option,
                "The generator needs a margin from 1e-9 to 2, an offset within ±1e9, and noise from 0 to 1.");
  }
  return check_size(static_cast<double>(points), 2);
}

Dataset generate(const Recipe& recipe) {
  Random random(recipe.seed, Random::Stream::data);
  const double tilt = draw_tilt(random);
  return with_noise(recipe.shape == Shape::target ? draw_target(recipe).second
                                                  : draw_by_class(recipe, tilt, 0, recipe.points, random),
                    recipe.noise, {recipe.seed, Random::Stream::noise});
}

std::optional<Target> target_of(const Recipe& recipe) {
  const double offset = recipe.offset;
  if (recipe.shape == Shape::target) {
    return Target{draw_target(recipe).first, {rectangle(-1, 1, 1, 0, offset)}, true, recipe.noise};
  }
  const bool uniform = recipe.shape == Shape::two_sides;
  if (!uniform && recipe.shape != Shape::clusters) return {};
  Random random(recipe.seed, Random::Stream::data);
  const double tilt = draw_tilt(random);
  const Position normal = polar(1, tilt);
  const double near = recipe.margin;
  const double far = uniform ? 4 : near + 4;
  const double half_height = uniform ? 4 : 2.6;
  return Target{{{normal[0], normal[1]}, 0 - offset * (normal[0] + normal[1])},
                {rectangle(near, far, half_height, tilt, offset), rectangle(-far, -near, half_height, tilt, offset)},
                uniform,
                recipe.noise};
}

Dataset generate_test_points(const Recipe& recipe, std::size_t points) {
  Random for_training(recipe.seed, Random::Stream::data);
  // Nothing else draws from this stream of a generator's seed.
  Random random(recipe.seed, Random::Stream::exercise);
  // The first four of `two_sides` are placed to fix the margin, and are no sample of it.
  Dataset data = recipe.shape == Shape::target
                     ? draw_labelled_by(draw_target(recipe).first, recipe.offset, points, random)
                     : draw_by_class(recipe, draw_tilt(for_training), 4, points, random);
  return with_noise(std::move(data), recipe.noise, random);
}

}  // namespace novikoff
