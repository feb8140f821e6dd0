#pragma once

#include "workbench/reading.hpp"
#include "workbench/timeline.hpp"

namespace novikoff {

/// A run's measures at evenly spaced steps, for its chart: every step of a short run.
class Curve {
 public:
  static constexpr std::uint64_t max_samples = 360;

  struct Sample {
    std::uint64_t step = 0;
    Fit working;
    std::size_t errors = 0;       ///< of the model that predicts
    double primal = 0, dual = 0;  ///< for an SVM
  };

  void advance(const Timeline& timeline, const Dataset& train, const Training& training, Budget& budget);
  [[nodiscard]] bool busy(const Timeline& timeline) const { return next_step(timeline).has_value(); }
  [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }
  [[nodiscard]] std::uint64_t stride() const { return stride_; }

 private:
  [[nodiscard]] std::optional<std::uint64_t> next_step(const Timeline& timeline) const;

  std::vector<Sample> samples_;
  std::uint64_t stride_ = 1;
  std::unique_ptr<Trainer> trainer_;
};

/// The steps that lead up to the cursor, for the iteration table: the last 50 at least.
class RecentSteps {
 public:
  static constexpr std::uint64_t page = 50;

  void advance(const Timeline& timeline, Budget& budget);
  [[nodiscard]] bool busy(const Timeline& timeline) const;
  /// One row for each step, none of them past the cursor.
  [[nodiscard]] std::span<const Snapshot> rows(const Timeline& timeline) const;

 private:
  static std::uint64_t first_wanted(const Timeline& timeline);

  std::uint64_t first_ = 0;
  std::vector<Snapshot> rows_;
  std::unique_ptr<Trainer> trainer_;
};

}  // namespace novikoff
