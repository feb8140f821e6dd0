#pragma once

#include "core/learn/training.hpp"

namespace novikoff {

/// What a learner's own theorem promises on separable data, in any order.
///
///   perceptron                     mistakes ≤ (R/γ)², or the general form from a start that is not zero
///   margin perceptron              updates ≤ (R² + 2θ/η)/γ², and it ends with a margin of γθ/(2θ + ηR²) or more
///   passive-aggressive, C = ∞      Σ ℓ² ≤ (R/γ)², where each mistake has ℓ ≥ 1
///   passive-aggressive, finite C   mistakes ≤ max(R², 1/C)/γ²  (Crammer et al., 2006, Theorem 4)
///   multi-class perceptron         mistakes ≤ 2(R/γ)², with the γ of kesler.hpp
struct Guarantee {
  enum class Counted : std::uint8_t { mistakes, updates, squared_losses };

  Counted counted = Counted::mistakes;
  double limit = 0;                    ///< on that count, and so on the mistakes too
  std::optional<double> least_margin;  ///< for `augmented_margin`, once the run has converged

  /// The learner has a theorem, and `bound` is that of the space that it works in, which has so many features.
  static Guarantee of(const Training& training, const MistakeBound& bound, std::size_t features);
  /// What the limit is on.
  [[nodiscard]] double count_in(const Snapshot& run) const;
};

}  // namespace novikoff
