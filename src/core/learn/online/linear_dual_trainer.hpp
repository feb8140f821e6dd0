#pragma once

#include "core/learn/online/options.hpp"
#include "core/learn/trainer.hpp"

namespace novikoff {

/// The dual perceptron with the linear kernel, on many points.
///
/// There Σ αⱼyⱼ(xⱼ·x) is w·x, which takes n products when a point is visited, where keeping every score takes a row of
/// the Gram matrix at each step. So the primal form makes the run, which is the same one, and this tells it in α.
class LinearDualTrainer final : public Trainer {
 public:
  /// The orders that need every score at each step gain nothing, and few points keep their whole Gram matrix.
  static bool suits(const Dataset& data, const Kernel& kernel, Order order);

  /// `primal` is a perceptron from zero with η = 1.
  LinearDualTrainer(SharedData data, std::unique_ptr<Trainer> primal, Kernel kernel, double rate)
      : data_(std::move(data)), primal_(std::move(primal)), kernel_(kernel), rate_(rate) {}

  [[nodiscard]] std::unique_ptr<Trainer> clone() const override;
  void advance(const Goal& goal, Budget& budget) override { primal_->advance(goal, budget); }
  [[nodiscard]] const Progress& progress() const override { return primal_->progress(); }
  [[nodiscard]] Snapshot snapshot() const override;
  [[nodiscard]] Vector scores() const override;
  [[nodiscard]] Point corrections() const override { return primal_->corrections(); }
  [[nodiscard]] std::size_t bytes() const override { return sizeof(*this) + primal_->bytes(); }

 private:
  SharedData data_;
  std::unique_ptr<Trainer> primal_;
  Kernel kernel_;
  double rate_;
};

}  // namespace novikoff
