#pragma once

#include "core/margin/certificate/certificate.hpp"

namespace novikoff {

/// Iterative refinement of the multipliers on a fixed active set (Wilkinson, 1963). The residual of Aᵀ(Aλ) = 1 is found
/// exactly, and the solver's own factorisation turns it into a correction; so each round adds about as many correct
/// digits as the solver's answer had. For a proof of overlap the target is 0, and the last multiplier stays fixed.
class Refinement {
 public:
  struct Constraint {
    MarginProblem::Members members;
    BigFloat multiplier;
  };
  /// x ← (AᵀA)⁻¹x, roughly. False if that is beyond the solver's range.
  using Solve = FunctionRef<Task<bool>(std::vector<BigFloat>& x)>;

  /// `bits` is the solver's precision.
  Refinement(const MarginProblem& problem, std::vector<Constraint> active, bool overlap, int bits, Solve solve);

  /// Corrects the multipliers until they have settled, or will not, and checks them.
  Task<MarginCertificate> run();

 private:
  Task<> move_by(std::vector<BigFloat>& step, Combination& combination);
  [[nodiscard]] std::vector<BigFloat> residuals(const ExactWeights& scores) const;
  /// The error in a multiplier that no longer matters to the check.
  [[nodiscard]] BigFloat negligible() const;
  /// What multipliers of the first constraints come to for each of their points.
  [[nodiscard]] ExactWeights by_point(const std::vector<BigFloat>& multipliers) const;

  const MarginProblem& problem_;
  std::vector<Constraint> active_;
  bool overlap_;
  int bits_;
  bool large_;   ///< the exact sums are long enough to be worth fixed point
  bool coarse_;  ///< a large first attempt: it uses the least precision and the fewest rounds that pass the check
  Solve solve_;
};

}  // namespace novikoff
