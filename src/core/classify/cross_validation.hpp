#pragma once

#include "core/classify/evaluation.hpp"
#include "core/classify/fold.hpp"

namespace novikoff {

/// Every point has a fold, every fold up to the last has a point, and without any one fold two classes are left.
Result<void> check_folds(const Dataset& data, const Indices& fold_of);
/// So many stratified folds, checked. As many as there are points is leave-one-out.
Result<Indices> seeded_folds(const Dataset& data, std::size_t folds, std::uint32_t seed);
/// The same settings for runs that no one steps through.
Training for_folds(Training training);

/// Predicts each fold by a classifier that is trained, filled and scaled on the other folds alone. Each run is a part.
class CrossValidation final : public DividedWork {
 public:
  /// The settings and the folds have passed their checks.
  CrossValidation(SharedData data, const Training& training, Indices fold_of);

  [[nodiscard]] double share_done() const;
  /// Why it has ended early: some fold has no model.
  [[nodiscard]] const std::optional<Message>& fault() const { return fault_; }

  [[nodiscard]] std::size_t folds() const { return folding_.folds; }
  [[nodiscard]] const Indices& fold_of() const { return folding_.fold_of; }
  /// The points of the folds that are done. `points` has the index of each.
  [[nodiscard]] const Evaluation& evaluation() const { return evaluation_; }
  [[nodiscard]] const Indices& points() const { return points_; }
  /// Of each fold that is done.
  [[nodiscard]] const Vector& accuracies() const { return accuracies_; }
  /// The folds in which some run met its cap.
  [[nodiscard]] std::size_t unconverged() const { return unconverged_; }

  /// For leave-one-out with an SVM: the support vectors of the model of all the points. A point that is none of them is
  /// predicted right without it, so they limit the errors.
  [[nodiscard]] std::optional<std::size_t> support_vectors() const { return support_vectors_; }
  /// That proof needs leaving out a point to change nothing else, such as the scaling or the weights.
  [[nodiscard]] bool bound_is_proved() const { return !training_.needs_fitting() && !folding_.data->allows_missing(); }

  void describe(Archive& archive) const override;
  [[nodiscard]] Size size() const override { return folding_.size(training_); }

 private:
  bool work_on(std::size_t part, Budget& budget) override;
  void drop_part() override { job_.reset(); }
  void transfer(std::size_t part, Archive& archive) override;
  bool combine(std::size_t part) override;

  Training training_;
  Folding folding_;
  std::optional<FoldJob> job_;
  std::vector<FoldOutcome> outcomes_;
  Evaluation evaluation_;
  Indices points_;
  Vector accuracies_;
  std::size_t unconverged_ = 0;
  std::optional<std::size_t> support_vectors_;
  std::optional<Message> fault_;
};

}  // namespace novikoff
