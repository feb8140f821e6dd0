#pragma once

#include "core/margin/problem.hpp"

namespace novikoff {

class Combination;

/// A solver's multipliers, checked against every point in exact arithmetic without trusting the solver.
/// The separator v = Σ weight·y·x̂ puts a floor under the margin, and ‖v‖ / Σ weight is a ceiling over it.
struct MarginCertificate {
  struct Weight {
    std::size_t point;
    DoubleDouble value;
  };

  std::vector<BigFloat> v;
  /// The positive multipliers, in the points' order.
  std::vector<Weight> weights;
  /// Each of them over its group's sum.
  Vector shares;
  /// The least y v·x̂ in each group.
  std::array<BigFloat, 2> lowest{};
  /// The least a·v: positive if v separates, and 1 at the optimum.
  BigFloat reached;
  BigFloat square_norm;  ///< ‖v‖²
  /// The relative gap between floor and ceiling, and the gap that counts as none.
  BigFloat gap, tolerance;
  /// In each coordinate, Σ weight·y·x̂ is below 2⁻²⁰⁰ of its own terms: nothing separates the data.
  bool overlap = false;
  /// It is below 2⁻⁵⁰ of them: the hulls meet, or miss by no more than the rounding of their points.
  bool near_overlap = false;

  static constexpr int overlap_bits = 200;

  /// Each weight is positive, and each group has the same sum. A coordinate of v is taken as 0 if an error of
  /// `uncertainty` in each weight explains it: a vertical boundary has w₂ = 0, not 1e-60.
  static Task<MarginCertificate> of_separator(const MarginProblem& problem, const Combination& combination,
                                              BigFloat uncertainty);
  static Task<MarginCertificate> of_overlap(const MarginProblem& problem, const Combination& combination);

  [[nodiscard]] bool separates() const { return reached > 0; }
  /// The margin that v reaches, if it separates.
  [[nodiscard]] double floor() const { return static_cast<double>(reached / sqrt(square_norm)); }
  [[nodiscard]] bool optimal() const { return separates() && gap <= tolerance; }
  [[nodiscard]] DoubleDouble total_weight() const;
  [[nodiscard]] Indices points() const;
};

}  // namespace novikoff
