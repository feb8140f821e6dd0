#pragma once

#include "core/experiments/repeat.hpp"

namespace novikoff {

/// Training and test error against N, for one or two learners: a `Repeat` at each size. The sizes take turns, so the
/// whole curve is there early, and then sharpens.
///
/// A subset has a point of every class, and within a trial each subset holds the smaller ones. It is tested on the
/// held-out points, or else by the generator, or else on the training points that it leaves out.
class LearningCurve final : public DividedWork {
 public:
  static Result<void> check(const ExperimentData& data, std::span<const Training> learners,
                            const LearningCurveOptions& options);

  /// They have passed the `check`.
  LearningCurve(const ExperimentData& data, const std::vector<Training>& learners, LearningCurveOptions options);

  [[nodiscard]] double share_done() const;
  [[nodiscard]] std::optional<Message> fault() const;

  /// With the sizes filled in.
  [[nodiscard]] const LearningCurveOptions& options() const { return options_; }
  /// The trials at each of those sizes. Their `summary` has the mean and its standard error.
  [[nodiscard]] const std::vector<Repeat>& rows() const { return rows_; }
  [[nodiscard]] TestedOn tested_on() const { return rows_.front().tested_on(); }

  void describe(Archive& archive) const override;
  [[nodiscard]] Size size() const override { return rows_.back().size(); }

 private:
  Repeat& row_of(std::size_t part) { return rows_[part % rows_.size()]; }
  bool work_on(std::size_t part, Budget& budget) override { return row_of(part).work_on(part / rows_.size(), budget); }
  void drop_part() override;
  void transfer(std::size_t part, Archive& archive) override { row_of(part).transfer(part / rows_.size(), archive); }
  bool combine(std::size_t part) override { return row_of(part).combine(part / rows_.size()); }

  LearningCurveOptions options_;
  std::vector<Repeat> rows_;
};

}  // namespace novikoff
