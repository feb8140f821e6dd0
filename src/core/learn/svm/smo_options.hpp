#pragma once

#include <cstdint>
#include <limits>

#include "core/data/dataset.hpp"

namespace novikoff {

inline constexpr double hard_margin = std::numeric_limits<double>::infinity();

/// What a point with slack ξ costs: Cξ, or Cξ².
enum class Loss : std::uint8_t { hinge, squared_hinge };

enum class Weighting : std::uint8_t {
  equal,
  balanced,  ///< N over the number of classes that have points, over the class's own size
  typed,
};

/// The settings of any support vector machine.
struct SmoOptions {
  static constexpr std::uint64_t default_max_steps = 10'000'000;

  double penalty = 1;       ///< C, or `hard_margin`
  double tolerance = 1e-6;  ///< on the KKT gap
  std::uint64_t max_steps = default_max_steps;
  Loss loss = Loss::hinge;
  bool bias = true;
  Weighting weighting = Weighting::equal;
  Vector typed_weights;  ///< one for each class
  /// No one is shown the steps, so SMO may go in rounds even on few points. It is no setting of the user's.
  bool any_steps = false;

  /// What multiplies C for each of this data's classes.
  [[nodiscard]] Vector class_weights(const Dataset& data) const;
  /// Cᵢ, for each point.
  [[nodiscard]] Vector penalties(const Dataset& data) const;
  /// The textbook's problem: the hinge, a bias, and one C for all.
  [[nodiscard]] bool standard() const {
    return bias && (penalty == hard_margin || (loss == Loss::hinge && weighting == Weighting::equal));
  }
  [[nodiscard]] Result<void> check() const;
  bool operator==(const SmoOptions&) const = default;
};

}  // namespace novikoff
