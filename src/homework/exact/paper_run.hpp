#pragma once

#include "homework/exact/problem.hpp"

namespace novikoff::homework {

/// When the perceptron, the margin perceptron and passive-aggressive update, and by how much.
struct PaperRule {
  Theorem kind = Theorem::novikoff;
  Rational level;                   ///< what y·f(x) has to pass: 0, θ or 1
  std::optional<Rational> penalty;  ///< passive-aggressive's C, if it is finite

  static PaperRule of(const Problem& problem);

  [[nodiscard]] bool is_perceptron() const { return kind == Theorem::novikoff; }
  [[nodiscard]] bool is_aggressive() const { return kind == Theorem::passive_aggressive; }
  /// `margin` is the point's y·f(x).
  [[nodiscard]] bool needs_update(const Rational& margin) const {
    return is_aggressive() ? margin < level : margin <= level;
  }
  /// η, or τ = min(C, ℓ/‖x̂‖²).
  [[nodiscard]] Rational step(const Problem& problem, std::size_t i, const Rational& margin) const;
};

/// ‖x̂ᵢ‖²
Rational squared_length(const Problem& problem, std::size_t i);

/// A perceptron's weights, in both forms.
struct Weights {
  Rationals w;  ///< empty with a kernel
  Rationals alpha;
  Rational b;

  static Weights at_start(const Problem& problem);

  /// yᵢf(xᵢ)
  [[nodiscard]] Rational margin(const Problem& problem, std::size_t i) const;
  /// The point with the least y·f(x).
  [[nodiscard]] std::size_t closest(const Problem& problem) const;
  [[nodiscard]] Rational least_margin(const Problem& problem) const { return margin(problem, closest(problem)); }
  /// The points with y·f(x) ≤ 0.
  [[nodiscard]] Indices mistakes(const Problem& problem) const;
  /// After the update for a mistake on this point.
  [[nodiscard]] Weights updated(const Problem& problem, std::size_t i) const {
    return updated(problem, i, problem.rate());
  }
  /// The same, with this in the place of η.
  [[nodiscard]] Weights updated(const Problem& problem, std::size_t i, const Rational& step) const;
};

/// A perceptron's run without rounding, in the same order as its run in doubles.
struct PaperRun {
  static constexpr std::size_t most_updates = 500;
  /// Passive-aggressive's fractions grow with every update, and it may never stop. This is its limit without a cap.
  static constexpr std::size_t most_aggressive_updates = 40;

  struct Update {
    std::size_t point;
    Weights after;
    std::uint64_t visits;  ///< so far
    Rational margin;       ///< the point's y·f(x) before
  };

  PaperRule rule;
  Weights start;
  std::vector<Update> updates;
  Progress end;  ///< it is still running if it was left at a repeat, or at the limit of updates or of work
  /// The earlier update, from 1, that had the last one's point and scores. Without a cap, the run then repeats for
  /// ever.
  std::optional<std::size_t> repeats;

  /// Refuses a learner that has no `PaperRule`. With `strict`, it is the run of a student who takes < for ≤ after the
  /// first update.
  static Result<PaperRun> of(const Problem& problem, bool strict = false);

  /// After so many updates.
  [[nodiscard]] const Weights& at(std::size_t k) const { return k == 0 ? start : updates[k - 1].after; }
  /// The point of update k, from 1, even round a repeat. Empty past the run's end.
  [[nodiscard]] std::optional<std::size_t> point_of(std::size_t k) const;
  [[nodiscard]] bool converged() const { return end.stop == Stop::converged; }
  /// It has converged, or made all of the passes that were asked for.
  [[nodiscard]] bool ended() const { return converged() || end.stop == Stop::cap; }
  /// Of the updates up to `last`, those that had y·f(x) ≤ 0.
  [[nodiscard]] std::size_t mistakes(std::size_t last) const;
  /// Σ (1 − y·f(x))² over the same updates.
  [[nodiscard]] Rational squared_losses(std::size_t last) const;
  /// The points that are scored, in turn, as far as update `last` or to the run's end, and no more than `most`.
  [[nodiscard]] Indices visited(const Problem& problem, std::size_t last, std::size_t most) const;
  /// The first of the steps up to `last` whose weights get the fewest points wrong.
  [[nodiscard]] std::size_t pocket_step(const Problem& problem, std::size_t last) const;
  /// For each step up to `last`, the visits after which its weights were the current ones.
  [[nodiscard]] Rationals survival(std::size_t last) const;
  /// The mean of the weights under those counts.
  [[nodiscard]] Weights averaged(std::size_t last) const;
  /// What the learner predicts with at the end: the last weights, the pocket's, or the mean. A vote is no one set
  /// of weights, and gives its last.
  [[nodiscard]] Weights model(const Problem& problem) const;
  /// The first update, from 1, at which the run in doubles does something else, because rounding has broken a tie.
  [[nodiscard]] std::optional<std::size_t> parting(const Problem& problem) const;
};

/// The rule alone says which point is next. There is no chance in it, and no choice.
bool has_fixed_order(const Problem& problem);

/// The run in doubles, at its start.
std::unique_ptr<Trainer> trainer_in_doubles(const Problem& problem);

}  // namespace novikoff::homework
