#pragma once

#include "core/model/plane.hpp"
#include "ui/plot/view.hpp"

namespace novikoff::ui {

/// A plane within the data's space, on which each place of the plot is a point: origin + x·across + y·up.
struct Slice {
  Vector origin, across, up;

  /// Along two features, with the others at this point's values. Data of one feature has no `up`.
  static Slice through(Vector point, std::size_t across, std::size_t up);

  /// `x` has a value for each feature.
  void put(Place place, std::span<double> x) const;
  [[nodiscard]] Vector at(Place place) const;
  /// The same function, of a place.
  [[nodiscard]] Plane trace(const Plane& plane) const {
    return {{dot(plane.w, across), dot(plane.w, up)}, plane.score(origin)};
  }
  bool operator==(const Slice&) const = default;
};

}  // namespace novikoff::ui
