#pragma once

#include "core/margin/separation.hpp"

namespace novikoff {

/// The multi-class perceptron's γ: the best least lead (ŵ_y − ŵ_r)·x̂, over weights with Σ‖ŵ_c‖² = 1.
///
/// Kesler's construction makes it a binary problem through the origin. Each point and wrong class r gives one long
/// vector, with x̂ in the block of the point's own class and −x̂ in that of r.
struct KeslerSeparation {
  /// The most values that those vectors may hold.
  static constexpr double most_values = 2e7;

  /// A point must score higher in its own class than in `rival`.
  struct Constraint {
    std::size_t point = 0, rival = 0;
    double weight = 0;  ///< in the witness
  };

  /// Its bound has R = max ‖x̂‖, this γ and the limit 2(R/γ)², and no `separator`. Its witness has each point's total
  /// weight. It has neither if the problem is too large.
  Separation separation;
  std::vector<Plane> separators;  ///< the ŵ_c that reach γ, one for each class
  /// Those that fix γ. Or else the witness: with these weights, which sum to 1, the leads sum to 0 whatever the ŵ_c
  /// are.
  std::vector<Constraint> constraints;

  /// The data has points of two classes or more.
  static Task<KeslerSeparation> of(SharedData data, bool bias);
};

}  // namespace novikoff
