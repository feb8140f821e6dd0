#pragma once

#include "core/margin/gram/gram_factor.hpp"
#include "core/margin/problem.hpp"

namespace novikoff {

/// Finds the support vectors by Lawson and Hanson's active-set method (1974) on the dual, in doubles.
///
/// Violators are taken in by the block, so most of the work is products of matrices. It works from the Gram matrix,
/// which squares the condition of the data; so it may fail, and what it finds is only a guess until it is checked.
class BlockSearch {
 public:
  /// The problem is large enough to gain by it, and nothing in its scales shows it to be badly conditioned.
  static bool suits(const MarginProblem& problem);

  explicit BlockSearch(const MarginProblem& problem);

  /// True if it ends with no violator. `hints` are the first block.
  Task<bool> run(Indices hints);

  [[nodiscard]] const Indices& support() const { return factor_.points(); }
  /// For each of those.
  [[nodiscard]] const Vector& alpha() const { return alpha_; }
  /// Some other point is on the margin too, or nearly, so that α may not be the only answer.
  [[nodiscard]] bool tied() const { return worst_ > -1e-7; }

  /// x ← the change of α that adds x to the support vectors' y·f(x). With a free bias, it keeps Σαy and may move b.
  Task<> solve(Vector& x) const;

 private:
  [[nodiscard]] bool free_bias() const { return problem_.groups() == 2; }
  [[nodiscard]] std::size_t block_size() const;
  [[nodiscard]] Indices first_block(Indices hints);

  Task<> take_in(Indices block);
  /// Moves α to the best that its points allow, letting go of each one whose α reaches 0 on the way.
  Task<> settle();
  Task<> let_go(std::size_t place);
  /// Finishes a solution from x = L⁻¹(y·target), and gives its b.
  Task<double> finish(Vector& x) const;

  Task<> find_weights();
  /// The candidates become the points nearest to violating, out of all.
  Task<> renew_candidates();
  /// Takes the worst violators out of the candidates, and sets `worst_`.
  Task<Indices> next_block();

  const MarginProblem& problem_;
  GramFactor factor_;
  std::array<Vector, 2> solved_;  ///< L⁻¹y and L⁻¹1
  Vector alpha_, v_;
  double bias_ = 0;  ///< if it is free
  std::vector<bool> active_;
  Indices candidates_;
  double worst_ = 1;  ///< the greatest 1 − y·f(x) among the candidates
};

}  // namespace novikoff
