#pragma once

#include "homework/exact/problem.hpp"
#include "homework/exact/root.hpp"

namespace novikoff::homework {

/// Weights ≥ 0 with Σ weight·y·x = 0, which no separable data has.
struct ExactWitness {
  Rationals weights;  ///< they sum to 1 in each class, or to 1 in all
  bool through_origin = false;

  /// The point in both classes' hulls. There is a bias, and no kernel.
  [[nodiscard]] Rationals shared_point(const Problem& problem) const;
};

/// The SVM's optimum, with a hard margin or a soft one.
struct ExactSvm {
  std::optional<ExactWitness> witness;  ///< if it has one, there is no hard margin, and nothing below
  Rationals alpha;
  Rationals w;  ///< empty with a kernel
  Rational b;
  /// The ends of b's range. They differ only if every α is 0 or C, and b is then midway.
  Rational least_b, most_b;
  Rationals margins;     ///< yᵢf(xᵢ)
  Rational square_norm;  ///< ‖w‖²
  Rational total_slack;  ///< Σξ
  Rational objective;    ///< ½‖w‖² + CΣξ

  /// Where α is not unique, it is the one on `support` if that has one. The default is the solver's in doubles.
  static Result<ExactSvm> of(const Problem& problem, Indices support = {});
  /// The textbook's SVM on the points, features and kernel of another learner's problem.
  static Result<ExactSvm> beside(const Problem& problem, double penalty = hard_margin);

  [[nodiscard]] Rational slack(std::size_t i) const { return margins[i] < 1 ? 1 - margins[i] : 0; }
  [[nodiscard]] bool has_boundary() const { return square_norm.sign() > 0; }
  /// 1/‖w‖, if it has a boundary.
  [[nodiscard]] Root margin() const { return Root::of(1 / square_norm); }
};

/// The b that go with these multipliers, by the KKT conditions. An end that is missing is infinite.
struct BiasRange {
  std::optional<Rational> least, most;

  static BiasRange of(const Problem& problem, const Rationals& alpha);
};

/// Novikoff's R and γ. With v the shortest vector that has yᵢ v·x̂ᵢ ≥ 1 for every point, γ = 1/‖v‖ and u = v/‖v‖.
struct ExactBound {
  bool bias = true;
  Rational radius_squared;
  std::size_t farthest = 0;
  std::optional<ExactWitness> witness;  ///< if it has one, there is no γ, and nothing below
  Rationals lambda;                     ///< v = Σ λᵢyᵢx̂ᵢ
  Rationals v;                          ///< empty with a kernel
  Rationals margins;                    ///< yᵢ v·x̂ᵢ
  Rational gamma_squared;

  static Result<ExactBound> of(const Problem& problem, bool bias);

  [[nodiscard]] Root radius() const { return Root::of(radius_squared); }
  [[nodiscard]] Root gamma() const { return Root::of(gamma_squared); }
  /// (R/γ)²
  [[nodiscard]] Rational limit() const { return radius_squared / gamma_squared; }
  /// The limit of the learner's own theorem from a zero start, as bounds/guarantee.hpp states it.
  [[nodiscard]] Rational limit_for(const Problem& problem) const;
};

}  // namespace novikoff::homework
