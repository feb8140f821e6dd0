#pragma once

#include "core/learn/online/observers.hpp"
#include "core/learn/online/rules/dual_perceptron.hpp"
#include "core/learn/online/schedule.hpp"
#include "core/model/gram_matrix.hpp"

namespace novikoff {

/// The mean of α and b after each visit. An update at visit t is in all of them but the first t − 1.
class DualAverage {
 public:
  explicit DualAverage(std::size_t points) : missed_(points) {}

  void observe(const WeightChange& change);
  /// `counts` is α/η.
  void report(const SharedData& data, Point counts, bool bias, double rate, Snapshot& snapshot) const;

 private:
  Vector missed_;  ///< Σ (t − 1) over each point's updates
  SumOverVisits scores_;
};

/// Runs the dual perceptron from α = 0, with any kernel.
///
/// Every point's score is kept, so a visit is a look-up and a step adds one row of the Gram matrix.
class DualTrainer final : public Trainer {
 public:
  /// The options and the kernel have passed their `check`. The start is always zero. To keep the average or
  /// the vote, the kernel must not be linear; there is no pocket.
  DualTrainer(SharedData data, const PerceptronOptions& options, Kernel kernel, Keep keep = Keep::last);

  [[nodiscard]] std::unique_ptr<Trainer> clone() const override { return std::make_unique<DualTrainer>(*this); }
  void advance(const Goal& goal, Budget& budget) override;
  [[nodiscard]] const Progress& progress() const override { return schedule_.progress(); }
  [[nodiscard]] Snapshot snapshot() const override;
  [[nodiscard]] Vector scores() const override;
  [[nodiscard]] Point corrections() const override { return corrections_; }
  [[nodiscard]] std::size_t bytes() const override;

 private:
  friend class Schedule;

  static constexpr Trigger trigger = Trigger::mistake;
  /// The two forms round differently, so a score near 0 could be a mistake in one and not in the other. With the linear
  /// kernel such ties are settled by w itself, and the forms make the very same mistakes.
  [[nodiscard]] double score(std::size_t i) const {
    return std::abs(scores_[i]) < tie_width_ ? tie_score(i) : scores_[i];
  }
  [[nodiscard]] Four<double> four_scores(const Four<std::size_t>& points) const {
    return {score(points[0]), score(points[1]), score(points[2]), score(points[3])};
  }
  static constexpr std::uint64_t visit_cost() { return 4; }
  [[nodiscard]] double tie_width() const { return tie_width_; }
  [[nodiscard]] double tie_score(std::size_t i) const { return plane_.score(data_->point(i)); }
  static bool needs_update(double score, int y) { return DualPerceptronRule::needs_update(score, y); }
  static constexpr bool can_update(const Visit& /*visit*/) { return true; }
  void update(const Visit& visit, Budget& budget);
  void tell_observer();

  SharedData data_;
  Schedule schedule_;
  double rate_;
  bool bias_;
  Kernel kernel_;
  std::shared_ptr<GramMatrix> gram_;  ///< shared by all copies
  Vector corrections_;                ///< α/η
  Vector scores_;
  Plane plane_, before_;  ///< w is empty unless the kernel is linear
  double tie_width_ = 0;
  std::variant<LastWeights, DualAverage, Tally> observer_;
};

/// Multiplications for one step (a score and its correction) in each form, and for the dual's Gram matrix.
struct StepCost {
  double primal, dual, gram;

  static StepCost of(double points, double features) {
    return {2 * features, points, points * (points + 1) / 2 * features};
  }
  /// The first step at which the dual form has cost less in all, if there is one.
  [[nodiscard]] std::optional<double> break_even() const {
    return dual < primal ? std::floor(gram / (primal - dual)) + 1 : std::optional<double>();
  }
};

}  // namespace novikoff
