#pragma once

#include "core/learn/trainer.hpp"
#include "core/margin/separation.hpp"

namespace novikoff {

/// The hard-margin SVM as steps that can be watched. It begins with one point of each class. Each step takes in the
/// point with the least y·f(x), found in exact arithmetic, and solves exactly on it and the support vectors so far. The
/// band narrows every time, until no point is inside it. If a step cannot be solved, the run stops with `Stop::range`.
class SupportSearch final : public Trainer {
 public:
  /// `answer` is empty if the data is not separable. Nothing else is read from it.
  SupportSearch(SharedData data, const std::optional<HardMarginSvm>& answer, bool bias = true);

  [[nodiscard]] std::unique_ptr<Trainer> clone() const override { return std::make_unique<SupportSearch>(*this); }
  void advance(const Goal& goal, Budget& budget) override;
  [[nodiscard]] const Progress& progress() const override { return now_.progress; }
  [[nodiscard]] Snapshot snapshot() const override { return now_; }
  [[nodiscard]] Vector scores() const override { return now_.working.scores(*data_); }
  [[nodiscard]] std::size_t bytes() const override { return sizeof(*this) + 32 * data_->features() * sizeof(double); }

 private:
  struct Subproblem;
  using Solved = std::shared_ptr<const Subproblem>;
  /// A step is the last if nothing follows it, so the search is always one subproblem ahead of what it shows.
  struct Step {
    Solved solved, next;
  };

  /// `solved` is empty at the first step. `margin` is the narrowest before it.
  static Task<Step> prepare_step(SharedData data, bool bias, Solved solved, double margin);
  void take_step(const Step& step, Budget& budget);

  SharedData data_;
  bool bias_;
  Snapshot now_;
  Solved next_;
  /// A step can take many slices. Copies made meanwhile need the same one, so they share it.
  std::shared_ptr<Task<Step>> under_way_;
  double margin_ = std::numeric_limits<double>::infinity();
};

}  // namespace novikoff
