#pragma once

#include "core/data/dataset.hpp"

namespace novikoff {

enum class Rescale : std::uint8_t {
  centre,
  standardise,
  range,  ///< to [−1, 1]
};

/// xⱼ ← (xⱼ − shiftⱼ)/scaleⱼ. With a bias this keeps separable data separable, but it changes R and γ.
struct Rescaling {
  Vector shift;  ///< each feature's mean, or the middle of its range
  Vector scale;  ///< its standard deviation (dividing by N) or half its range; 1 to centre, or if it is constant

  /// The data must have a point.
  static Rescaling of(const Dataset& data, Rescale method);

  void apply(std::span<double> x) const;
  /// Fails if a coordinate goes past the limit.
  [[nodiscard]] Result<Dataset> applied(Dataset data) const;
  bool operator==(const Rescaling&) const = default;
};

}  // namespace novikoff
