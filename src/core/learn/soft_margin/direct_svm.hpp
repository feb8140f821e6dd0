#pragma once

#include "core/learn/svm/smo_options.hpp"
#include "core/learn/trainer.hpp"
#include "core/margin/separation.hpp"

namespace novikoff {

/// The linear soft margin, min ½‖w‖² + Σ Cᵢξᵢ or Σ Cᵢξᵢ², in one step. An interior-point method finds the support
/// vectors (`interior_point.hpp`), and an active-set method makes the answer exact (`active_set.hpp`).
///
/// The run has converged only if the duality gap of the model, as it is in doubles, bears that out. Otherwise it ends
/// with `Stop::range`, on the best model that it has.
class DirectSvm final : public Trainer {
 public:
  /// The data has both classes, and the options have passed their `check`. With an infinite C the answer is the exact
  /// solver's, which is run unless `known` has it or a witness.
  DirectSvm(SharedData data, const SmoOptions& options, const Separation& known = {});

  [[nodiscard]] std::unique_ptr<Trainer> clone() const override { return std::make_unique<DirectSvm>(*this); }
  void advance(const Goal& goal, Budget& budget) override;
  [[nodiscard]] const Progress& progress() const override { return now_.progress; }
  [[nodiscard]] Snapshot snapshot() const override { return now_; }
  [[nodiscard]] Vector scores() const override { return now_.working.scores(*data_); }
  [[nodiscard]] std::size_t bytes() const override {
    return sizeof(*this) + 2 * (data_->features() + now_.working.support().size()) * sizeof(double);
  }

  struct Answer {
    std::optional<Model> model;
    Stop stop = Stop::range;
    std::size_t iterations = 0;
  };

 private:
  SharedData data_;
  Snapshot now_;
  /// The step can take many slices. Copies made before it ends share the work.
  std::shared_ptr<Task<Answer>> under_way_;
};

}  // namespace novikoff
