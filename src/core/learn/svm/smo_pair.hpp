#pragma once

#include "core/learn/trainer.hpp"

namespace novikoff {

/// One of the two points whose multipliers a step of SMO changes.
struct PairMember {
  std::size_t point;
  int y;
  double alpha;
  double error;  ///< E = f(x) − y. Only E₁ − E₂ matters, so b may be left out of both.
};

/// α + change. A multiplier that reaches 0 or its limit, but for rounding, is put exactly there.
double moved(double alpha, double change, double limit);

/// The best α₁ and α₂, with all the other multipliers fixed (Li Hang, Theorem 7.6). `curvature` is the book's
/// η = K₁₁ + K₂₂ − 2K₁₂, and `limits` has each one's C.
PairStep solve_pair(const PairMember& first, const PairMember& second, double curvature, std::array<double, 2> limits);

}  // namespace novikoff
