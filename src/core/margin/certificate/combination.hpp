#pragma once

#include <optional>

#include "core/margin/certificate/fixed_point.hpp"

namespace novikoff {

/// v = Σ weight·y·x̂ over a few points, and each one's score y v·x̂, kept exact as the weights change.
/// A change has few digits, so following it costs far less than starting again.
class Combination {
 public:
  /// Every weight starts at 0. `fixed_point` is quicker on many numbers, and needs data that `FixedRows` suit.
  Combination(const MarginProblem& problem, Indices points, bool fixed_point);

  /// `change` names only points of the combination.
  Task<> add(ExactWeights change);

  /// Those that are not 0.
  [[nodiscard]] const ExactWeights& weights() const { return weights_; }
  [[nodiscard]] const ExactWeights& scores() const { return scores_; }
  [[nodiscard]] Task<std::vector<BigFloat>> sum() const;

 private:
  Task<> add_plainly(const ExactWeights& change);
  Task<> add_in_fixed_point(const ExactWeights& change);

  const MarginProblem& problem_;
  Indices points_;
  bool fixed_point_;
  ExactWeights weights_, scores_;
  std::optional<FixedRows> rows_;
  /// v is the sum of what each change added, in one form or the other.
  std::vector<std::vector<BigFloat>> plain_parts_;
  std::vector<FixedPoint> fixed_parts_;
};

}  // namespace novikoff
