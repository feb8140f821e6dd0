#pragma once

#include <optional>

#include "core/data/dataset.hpp"
#include "core/model/plane.hpp"

namespace novikoff {

/// x ↦ direction·x + offset, with ‖direction‖ = 1.
struct Coordinate {
  Vector direction;
  double offset = 0;

  [[nodiscard]] double of(Point x) const { return dot(direction, x) + offset; }
  bool operator==(const Coordinate&) const = default;
};

/// The signed distance from a plane, (w·x + b)/‖w‖. There is none if w = 0, or if the plane is beyond all data.
std::optional<Coordinate> distance_from(const Plane& plane);

/// Principal component analysis. To bound the work, it uses a seeded sample of a large data set.
class Pca {
 public:
  static constexpr std::size_t most_values = 100'000;
  static constexpr std::size_t least_points = 24;

  /// The data must have two features or more.
  explicit Pca(const Dataset& data);
  /// The points that it takes. They have the same components as the whole.
  static Dataset sample_from(const Dataset& data);

  /// The points that it was taken from.
  [[nodiscard]] std::size_t points() const { return deviations_.size() / mean_.size(); }
  /// The first and the second principal component, measured from the mean. Each has its largest entry positive.
  [[nodiscard]] const Coordinate& principal(std::size_t which) const { return principal_[which]; }
  /// The direction of greatest variance among those at right angles to a unit vector.
  [[nodiscard]] Coordinate remaining(Point taken) const;
  /// The share of the variance that lies along a unit vector; 0 if there is none at all.
  [[nodiscard]] double share(Point direction) const;

 private:
  [[nodiscard]] Vector scattered(Point v) const;
  [[nodiscard]] Vector widest(std::vector<Vector> taken) const;
  [[nodiscard]] Coordinate from_mean(Vector direction, double facing) const;

  Vector mean_;
  Vector deviations_;  ///< row-major, scaled to length 1 in all
  std::vector<Coordinate> principal_;
};

}  // namespace novikoff
