#pragma once

#include "core/experiments/learning_curve.hpp"

/// What is shown of repeated trials. Each figure takes a sort, so they are not worked out in every frame.
namespace novikoff {

/// A `Repeat`'s summaries, as they stood after some of its trials.
class TrialSummaries {
 public:
  TrialSummaries() = default;
  explicit TrialSummaries(const Repeat& repeat);

  [[nodiscard]] std::size_t trials() const { return trials_; }
  /// Empty for a learner that is not there.
  [[nodiscard]] const std::optional<Summary>& of(std::size_t learner, Measure measure) const {
    return summaries_[learner][std::to_underlying(measure)];
  }
  /// One learner or the other has it.
  [[nodiscard]] bool has(Measure measure) const { return of(0, measure) || of(1, measure); }

 private:
  std::size_t trials_ = 0;
  std::array<std::array<std::optional<Summary>, measure_names.size()>, 2> summaries_;
};

struct RepeatReport {
  TrialSummaries summaries;
  /// By `Measure`.
  std::vector<TrialHistogram> histograms;
  std::vector<std::optional<HeadToHead>> contests;

  static RepeatReport of(const Repeat& repeat);
};

}  // namespace novikoff
