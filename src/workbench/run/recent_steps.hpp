#pragma once

#include "workbench/run/step_row.hpp"
#include "workbench/run/timeline.hpp"

namespace novikoff {

/// The steps that lead up to the cursor, for the iteration table: the last 50 at least.
class RecentSteps {
 public:
  static constexpr std::uint64_t page = 50;

  void advance(const Timeline& timeline, std::size_t points, Budget& budget);
  [[nodiscard]] bool busy(const Timeline& timeline) const;
  /// One row for each step, none of them past the cursor.
  [[nodiscard]] std::span<const StepRow> rows(const Timeline& timeline) const;

 private:
  static std::uint64_t first_wanted(const Timeline& timeline);

  std::uint64_t first_ = 0;
  std::vector<StepRow> rows_;
  std::unique_ptr<Trainer> trainer_;
};

}  // namespace novikoff
