#pragma once

#include "core/learn/soft_margin/tempering.hpp"
#include "core/model/plane.hpp"

namespace novikoff {

/// Where the optimum seems to be.
struct SoftMarginGuess {
  enum class Place : std::uint8_t { zero, free, limit };

  std::vector<Place> places;  ///< of each α
  Vector alpha;               ///< only the free ones matter
  std::size_t iterations = 0;
  Plane plane;  ///< of the tempered problem
};

/// The share of Σα below which the duality gap counts as closed.
inline constexpr double closed_gap = 1e-13;

/// A place to join the central path, for the hinge.
struct PathEntry {
  Plane plane;
  double product = 0;  ///< μ, which is about C times the error in the plane's scores
};

/// Mehrotra's predictor-corrector method, in doubles. Its number of iterations hardly depends on C or on the data.
Task<SoftMarginGuess> follow_central_path(const TemperedProblem& problem, Loss loss, bool bias, double gap = closed_gap,
                                          PathEntry entry = {});

}  // namespace novikoff
