#pragma once

#include "core/learn/soft_margin/tempering.hpp"

namespace novikoff {

/// Where the optimum seems to be.
struct SoftMarginGuess {
  enum class Place : std::uint8_t { zero, free, limit };

  std::vector<Place> places;  ///< of each α
  Vector alpha;               ///< only the free ones matter
  std::size_t iterations = 0;
};

/// Mehrotra's predictor-corrector method, in doubles. Its number of iterations hardly depends on C or on the data.
Task<SoftMarginGuess> follow_central_path(const TemperedProblem& problem, Loss loss, bool bias);

}  // namespace novikoff
