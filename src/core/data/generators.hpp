#pragma once

#include "core/data/dataset.hpp"

namespace novikoff {

/// `target` is uniform in [−1, 1]², and labelled by the line through two more such points. It has no margin. If a class
/// comes out empty, the line and the points are drawn again.
enum class Shape : std::uint8_t { two_sides, clusters, xor_quadrants, circles, moons, target };
inline constexpr std::initializer_list<const char*> generator_names = {"two-sides", "clusters", "xor",
                                                                       "circles",   "moons",    "target"};

/// A seeded data set in about [−5, 5]², moved by `offset` along each axis. Raising `points` keeps the earlier points.
struct Recipe {
  Shape shape = Shape::two_sides;
  std::size_t points = 40;
  /// Half the width of the empty band between the classes, up to 2. For `two_sides` without noise, and with 4 points or
  /// more, it is the SVM's margin to 4 digits.
  double margin = 0.5;
  double offset = 0;
  double noise = 0;  ///< the share of labels that are flipped
  std::uint32_t seed = 1;

  [[nodiscard]] Result<void> check() const;
  bool operator==(const Recipe&) const = default;
};

Dataset generate(const Recipe& recipe);

}  // namespace novikoff
