#pragma once

#include "core/learn/online/rules/perceptron.hpp"

namespace novikoff {

/// The perceptron in its dual form (Li Hang, Algorithm 2.2), where f(x) = Σ αⱼyⱼK(xⱼ, x) + b.
struct DualPerceptronRule {
  static bool needs_update(double score, int y) { return PerceptronRule::needs_update(score, y); }

  /// αᵢ ← αᵢ + η,  b ← b + ηyᵢ, in units of η.
  static void update(double& alpha, double& b, int y, bool bias) {
    alpha += 1;
    if (bias) b += y;
  }

  /// That update adds ηyᵢ(Gᵢⱼ + 1) to each f(xⱼ), where G is the Gram matrix. Without a bias the 1 goes.
  static void update_scores(std::span<double> scores, Point gram_row, int y, bool bias) {
    const double one = bias ? 1 : 0;
    for (std::size_t j = 0; j < gram_row.size(); ++j) scores[j] += y * (gram_row[j] + one);
  }
};

}  // namespace novikoff
