#pragma once

#include <functional>
#include <optional>

#include "core/margin_certificate.hpp"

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
  using Solve = std::function<bool(std::vector<BigFloat>& x)>;

  /// `bits` is the solver's precision.
  Refinement(const MarginProblem& problem, std::vector<Constraint> active, bool overlap, int bits, Solve solve);

  /// True once the multipliers have settled, or will not.
  bool advance(Budget& budget);
  [[nodiscard]] MarginCertificate certificate(Budget& budget) const;

 private:
  void correct();
  /// The error in a multiplier that no longer matters to the check.
  [[nodiscard]] BigFloat negligible() const;
  /// Without the multipliers that are at most `least`, if that is given.
  [[nodiscard]] ExactWeights weights(const std::optional<BigFloat>& least = {}) const;

  const MarginProblem& problem_;
  std::vector<Constraint> active_;
  bool overlap_;
  int bits_;
  Solve solve_;
  BigFloat last_correction_;
  bool done_ = false;
};

}  // namespace novikoff
