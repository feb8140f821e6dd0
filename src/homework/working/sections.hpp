#pragma once

#include "homework/exact/margins.hpp"
#include "homework/exact/paper_run.hpp"
#include "homework/working/working.hpp"

namespace novikoff::homework {

using tex::formula;
using tex::math;

/// What the sections of a working write to, and the notation that they share.
struct Working {
  /// A matrix or a polynomial in all of α is written out for no more points than this.
  static constexpr std::size_t most_written_out = 8;

  Document& document;
  const Problem& problem;
  int level;

  void heading(const Message& words) const { document.heading(words, level); }
  /// α₃, with the point's number on the screen.
  [[nodiscard]] std::string at(const char* symbol, std::size_t i) const {
    return formula("#_{#}", symbol, problem.number(i));
  }
  /// The point as the learner gets it: x₃, or φ(x₃).
  [[nodiscard]] std::string x(std::size_t i) const;
  /// x₁·x₃, or K(x₁, x₃).
  [[nodiscard]] std::string inner_product(std::size_t i, std::size_t j) const;
  /// "x₁, x₂ and x₃", for a sentence.
  [[nodiscard]] std::string listed(const Indices& points) const;
  /// α₁ = 2, α₃ = 5: the values that are above 0.
  [[nodiscard]] std::string positive_values(const char* symbol, const Rationals& values) const;
  /// 2×(3, 3) − 5×(1, 1): Σ αᵢyᵢxᵢ, with a 1 after each x if `bias`.
  [[nodiscard]] std::string combination(const Rationals& alpha, bool bias = false) const;
  /// 2×18 − 5×6: Σ αⱼyⱼK(xⱼ, xᵢ).
  [[nodiscard]] tex::Sum dual_sum(const Rationals& alpha, std::size_t i) const;
  /// w·x + b with the numbers in, or with a kernel Σ αᵢyᵢK(xᵢ, x) + b.
  [[nodiscard]] std::string score_function(const Weights& weights) const;
  /// y₃(w·x₃ + b) = −1×((3, 3)·(1, 1) + 1) = −7. `w` and `b` are their symbols.
  [[nodiscard]] std::string margin(const Weights& weights, std::size_t i, const std::string& w,
                                   const std::string& b) const;

  void write_gram_matrix() const;
  /// One equation for each of the `active` points: its margin is 1. The unknowns are called `symbol`.
  [[nodiscard]] std::vector<std::string> margin_equations(const Indices& active, const char* symbol, int offset,
                                                          const Rationals& known, bool with_b) const;
  /// Nothing, where the points have more than two features.
  void write_figure(const Weights& weights, bool band, const Indices& ringed = {}) const;
};

/// The places of the values that are above 0.
Indices positive_places(const Rationals& values);

void write_run(const Working& working, const PaperRun& run, bool with_visits);
/// The voted perceptron's counts after so many updates, and its vote on each point.
void write_vote(const Working& working, const PaperRun& run, std::size_t last);
/// The theorem of the margin perceptron or of passive-aggressive, once R and γ are known.
void write_own_theorem(const Working& working, const ExactBound& bound, const PaperRun& run);
void write_bound(const Working& working, const ExactBound& bound, const PaperRun& run);
void write_svm(const Working& working, const ExactSvm& svm);
/// Three points leave the hard margin's dual two unknowns, and the textbook minimises it by hand.
void write_elimination(const Working& working);
/// Why nothing separates the points.
void write_witness(const Working& working, const ExactWitness& witness);

}  // namespace novikoff::homework
