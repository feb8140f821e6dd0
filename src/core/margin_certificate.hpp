#pragma once

#include "core/margin_problem.hpp"

namespace novikoff {

/// A solver's answer, checked against every point in 32-digit arithmetic without trusting the solver.
/// Any separator puts a floor under the margin, and any convex weights a ceiling over it.
struct MarginCertificate {
  struct Weight {
    std::size_t point;
    DoubleDouble value;
  };

  std::vector<DoubleDouble> v;
  /// The multipliers by point, in the points' order. At the optimum v = Σ value·y·x̂.
  std::vector<Weight> weights;
  /// The least y v·x̂ in each group.
  std::array<DoubleDouble, 2> lowest{};
  /// The least a·v: positive if v separates, and 1 at the optimum.
  DoubleDouble reached;
  DoubleDouble square_norm;  ///< ‖v‖²
  /// ‖Σ value·y·x̂‖ / Σ value, which no margin exceeds.
  double ceiling = 0;
  /// The largest coordinate of that mean, relative to the size of its feature. Zero proves that nothing separates.
  double residual = 0;

  static MarginCertificate check(const MarginProblem& problem, std::vector<DoubleDouble> v,
                                 std::vector<Weight> weights);

  [[nodiscard]] bool separates() const { return reached > 0 && square_norm > 0; }
  /// The margin that v reaches.
  [[nodiscard]] double floor() const { return static_cast<double>(reached / sqrt(square_norm)); }
  [[nodiscard]] bool optimal() const { return separates() && ceiling - floor() <= 1e-10 * ceiling; }
  [[nodiscard]] DoubleDouble total_weight() const;
  [[nodiscard]] Indices points() const;
};

}  // namespace novikoff
