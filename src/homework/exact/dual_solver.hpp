#pragma once

#include "homework/exact/problem.hpp"

namespace novikoff::homework {

/// min ½ ΣΣ αᵢαⱼyᵢyⱼ(K(xᵢ, xⱼ) + offset) − Σ αᵢ subject to 0 ≤ αᵢ ≤ C, and Σ αᵢyᵢ = 0 if b is free.
/// The SVM has a free b. Novikoff's γ has none, and an offset of 1 for the last coordinate of x̂ = (x, 1).
struct DualProblem {
  const Problem& problem;
  bool free_bias = true;
  int offset = 0;
  std::optional<Rational> penalty;  ///< C

  /// yᵢyⱼ(K(xᵢ, xⱼ) + offset)
  [[nodiscard]] Rational q(std::size_t i, std::size_t j) const;
};

struct DualSolution {
  /// False: the dual falls without end along `alpha`, so Σ αᵢyᵢxᵢ = 0 and nothing separates the points.
  bool bounded = true;
  Rationals alpha;
  Rational b;
  Rationals margins;  ///< yᵢf(xᵢ)
};

/// Solves it exactly, and then checks the answer against every point. Where α is not unique, it uses the `preferred`
/// points if they are enough.
Result<DualSolution> solve_dual(const DualProblem& dual, const Indices& preferred = {});

}  // namespace novikoff::homework
