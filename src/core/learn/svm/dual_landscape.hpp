#pragma once

#include <array>
#include <optional>

#include "core/model/kernel.hpp"

namespace novikoff {

/// The SVM's dual on three points, as Li Hang's Example 7.2 works it. Σαy = 0 makes the lone point's α the sum of the
/// other two, a and b, which leaves  s(a, b) = ½ΣΣ ααyyK − Σα = aa·a² + bb·b² + ab·a·b − 2a − 2b  to minimise
/// over a ≥ 0, b ≥ 0 and a + b ≤ C.
struct DualLandscape {
  using Multipliers = std::array<double, 2>;

  std::array<std::size_t, 2> free{};  ///< the two points of one class
  std::size_t lone = 0;
  double aa = 0, bb = 0, ab = 0;
  double penalty = 0;  ///< C

  /// The data is three points, of both classes.
  static DualLandscape of(const Dataset& data, const Kernel& kernel, double penalty);

  [[nodiscard]] double at(Multipliers alpha) const;
  [[nodiscard]] bool feasible(Multipliers alpha) const;
  /// Where the gradient is 0, if that is one place.
  [[nodiscard]] std::optional<Multipliers> free_minimum() const;
  /// The least on the feasible part of the axis where only this multiplier is above 0. Empty if s falls without end.
  [[nodiscard]] std::optional<Multipliers> edge_minimum(std::size_t axis) const;
};

}  // namespace novikoff
