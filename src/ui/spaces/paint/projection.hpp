#pragma once

#include "ui/spaces/paint/diagram.hpp"

namespace novikoff::ui {

inline constexpr Direction usual_direction{-58, 22};

/// A diagram seen from one direction. The rays are parallel, so a sphere's outline is its own great circle, and a slab
/// seen edge-on has its true width. A flat diagram is seen as it is.
class Projection {
 public:
  Projection() = default;
  Projection(const Diagram& diagram, Direction direction);

  [[nodiscard]] bool flat() const { return flat_; }
  [[nodiscard]] Place place(Vec3 p) const {
    const Vec3 q = (p - centre_) * scale_;
    return {dot(q, right_), dot(q, up_)};
  }
  /// Of a segment that faces the viewer. The scales must be equal.
  [[nodiscard]] double length(double own) const { return own * scale_.x; }
  /// Towards the viewer, from about −1 to 1.
  [[nodiscard]] double nearness(Vec3 p) const { return dot((p - centre_) * scale_, towards_); }
  /// The viewer is in this half-space.
  [[nodiscard]] bool sees(const HalfSpace& side) const;
  /// The point at this height that is seen at that place. Empty if that level is seen nearly edge-on.
  [[nodiscard]] std::optional<Vec3> at_height(Place seen, double z) const;
  /// Room for the diagram, however it is turned about its upright axis at about this elevation.
  [[nodiscard]] Extent extent(const Diagram& diagram, double elevation) const;

 private:
  bool flat_ = true;
  Vec3 centre_;
  Vec3 scale_{1, 1, 1};  ///< makes the box's longest side run from −1 to 1
  Vec3 right_{1, 0, 0}, up_{0, 1, 0}, towards_{0, 0, 1};
};

/// The two directions, between these elevations, from which a plane of the diagram is seen most nearly edge-on.
std::vector<Direction> edge_on(const Diagram& diagram, Vec3 normal, double lowest, double highest);
/// Of the diagram's directions, the one nearest the last, so that it does not jump. With no last one, that from which
/// fewest points hide each other, and then the nearest to the usual. If it has none, the last.
std::optional<Direction> best_direction(const Diagram& diagram, std::optional<Direction> last);

}  // namespace novikoff::ui
