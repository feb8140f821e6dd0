#pragma once

#include "core/separation.hpp"
#include "core/trainer.hpp"

namespace novikoff {

/// The hard-margin SVM as steps that can be watched. It begins with one point of each class. Each step takes in the
/// point with the least y·f(x) and solves exactly on it and the support vectors so far. The band narrows every time,
/// and the last step is the exact solver's own answer.
class SupportSearch final : public Trainer {
 public:
  /// `answer` is empty if the data is not separable.
  SupportSearch(SharedData data, const std::optional<HardMarginSvm>& answer);

  [[nodiscard]] std::unique_ptr<Trainer> clone() const override { return std::make_unique<SupportSearch>(*this); }
  void advance(const Goal& goal, Budget& budget) override;
  [[nodiscard]] const Progress& progress() const override { return now_.progress; }
  [[nodiscard]] Snapshot snapshot() const override { return now_; }
  [[nodiscard]] Vector scores() const override { return now_.working.scores(*data_); }
  [[nodiscard]] std::size_t bytes() const override { return sizeof(*this) + 8 * data_->features() * sizeof(double); }

 private:
  /// The support vectors so far and, last, the point taken in; with the SVM on those alone.
  struct Trial {
    Indices chosen;
    std::optional<HardMarginSvm> svm;
  };

  static Task<Trial> try_next(SharedData data, Model working, bool first);
  void take_step(const Trial& trial, Budget& budget);

  SharedData data_;
  std::shared_ptr<const HardMarginSvm> answer_;
  Snapshot now_;
  /// A trial can take many slices. Copies made meanwhile need the same one, so they share it.
  std::shared_ptr<Task<Trial>> under_way_;
  double margin_ = std::numeric_limits<double>::infinity();
};

}  // namespace novikoff
