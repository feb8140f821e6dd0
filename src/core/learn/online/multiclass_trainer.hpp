#pragma once

#include "core/learn/online/schedule.hpp"

namespace novikoff {

/// The multi-class perceptron, from zero. It keeps a ŵ for each class. With r the best-scoring wrong class, a mistake
/// is ŵ_y·x̂ ≤ ŵ_r·x̂, and then ŵ_y ← ŵ_y + ηx̂ and ŵ_r ← ŵ_r − ηx̂.
///
/// A point's "score" is its label ±1 times its lead (ŵ_y − ŵ_r)·x̂, so that y·f(x) ≤ 0 still means a mistake. With two
/// classes, that is the score of the working model, ŵ₊ − ŵ₋. With more, the working model is the ŵ of the class that is
/// labelled +1, and the whole of it is in the snapshot's `classes`.
class MulticlassTrainer final : public Trainer {
 public:
  /// The options have passed their `check`.
  MulticlassTrainer(SharedData data, const PerceptronOptions& options);

  [[nodiscard]] std::unique_ptr<Trainer> clone() const override { return std::make_unique<MulticlassTrainer>(*this); }
  void advance(const Goal& goal, Budget& budget) override;
  [[nodiscard]] const Progress& progress() const override { return schedule_.progress(); }
  [[nodiscard]] Snapshot snapshot() const override;
  [[nodiscard]] Vector scores() const override;
  /// One of those.
  [[nodiscard]] double score_of(std::size_t i) const { return rate_ * score(i); }
  [[nodiscard]] Point corrections() const override { return corrections_; }
  [[nodiscard]] std::size_t bytes() const override;

  static constexpr RuleText text{
      .weights = "The point's own class gains ηx, and the best-scoring wrong class loses it.",
      .bias = "The point's own class gains η, and the best-scoring wrong class loses it.",
      .when = "A tie with a wrong class counts as a mistake, or a zero start would never move.",
  };

 private:
  friend class Schedule;

  struct Rival {
    std::size_t of_class;
    double lead;  ///< (ŵ_y − ŵ_r)·x̂
  };

  /// The earliest, on a tie.
  [[nodiscard]] Rival rival_at(std::size_t i) const;
  [[nodiscard]] Model binary_model(const std::vector<Plane>& planes) const;

  static constexpr Trigger trigger = Trigger::mistake;
  [[nodiscard]] double score(std::size_t i) const { return data_->label(i) * rival_at(i).lead; }
  [[nodiscard]] Four<double> four_scores(const Four<std::size_t>& points) const;
  [[nodiscard]] std::uint64_t visit_cost() const { return classes_.size() * (data_->features() + 4); }
  static constexpr double tie_width() { return 0; }
  [[nodiscard]] double tie_score(std::size_t i) const { return score(i); }
  static bool needs_update(double score, int y) { return is_mistake(y, score); }
  static constexpr bool can_update(const Visit& /*visit*/) { return true; }
  void update(const Visit& visit, Budget& budget);

  SharedData data_;
  Schedule schedule_;
  double rate_;
  bool bias_;
  Indices classes_;            ///< those that compete
  std::size_t positive_ = 0;   ///< the class that is labelled +1
  std::vector<Plane> planes_;  ///< one for each class, in units of η
  std::size_t rival_ = 0;      ///< at the latest step
  Plane own_before_, rival_before_;
  Vector corrections_;
};

}  // namespace novikoff
