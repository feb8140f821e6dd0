#include "workbench/run/recent_steps.hpp"

#include <algorithm>

namespace novikoff {

std::uint64_t RecentSteps::first_wanted(const Timeline& timeline) {
  return (std::max(timeline.cursor().progress().steps / page, std::uint64_t{1}) - 1) * page;
}

bool RecentSteps::busy(const Timeline& timeline) const {
  return first_ != first_wanted(timeline) || first_ + rows_.size() <= timeline.cursor().progress().steps;
}

void RecentSteps::advance(const Timeline& timeline, std::size_t points, Budget& budget) {
  if (const std::uint64_t first = first_wanted(timeline); first != first_) {
    first_ = first;
    rows_.clear();
  }
  while (busy(timeline) && !budget.spent() && timeline.replay(trainer_, {.steps = first_ + rows_.size()}, budget)) {
    rows_.push_back(StepRow::of(trainer_->snapshot_and_charge(budget), points));
  }
}

std::span<const StepRow> RecentSteps::rows(const Timeline& timeline) const {
  if (first_ != first_wanted(timeline)) return {};
  const std::uint64_t reached = timeline.cursor().progress().steps - first_ + 1;
  return std::span(rows_).first(static_cast<std::size_t>(std::min<std::uint64_t>(reached, rows_.size())));
}

}  // namespace novikoff
