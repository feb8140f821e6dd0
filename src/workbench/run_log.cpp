#include "workbench/run_log.hpp"

#include <algorithm>

#include "workbench/paid_snapshot.hpp"

namespace novikoff {

std::optional<std::uint64_t> Curve::next_step(const Timeline& timeline) const {
  if (samples_.empty()) return 0;
  const std::uint64_t last = samples_.back().step;
  const std::uint64_t known = timeline.frontier().steps;
  if (last + stride_ <= known) return last + stride_;
  if (timeline.explored() && last < known) return known;
  return std::nullopt;
}

void Curve::advance(const Timeline& timeline, const Dataset& train, const Training& training, Budget& budget) {
  while (timeline.frontier().steps > stride_ * max_samples) {
    stride_ *= 3;  // odd, since a perceptron often swings between two states, and an even stride would see only one
    std::erase_if(samples_, [&](const Sample& sample) { return sample.step % stride_ != 0; });
  }
  for (auto step = next_step(timeline); step && !budget.spent(); step = next_step(timeline)) {
    const bool at_end = timeline.explored() && *step > 0 && *step == timeline.frontier().steps;
    if (!timeline.replay(trainer_, at_end ? Goal{} : Goal{.steps = *step}, budget)) return;
    const Reading reading = Reading::of(*trainer_, train, training);
    budget.spend(reading.cost(train));
    Sample& sample = samples_.emplace_back(*step, reading.working_fit, reading.fit.errors);
    if (!reading.kkt) continue;
    sample.primal = reading.kkt->primal;
    sample.dual = reading.kkt->dual;
  }
}

std::uint64_t RecentSteps::first_wanted(const Timeline& timeline) {
  return (std::max(timeline.cursor().progress().steps / page, std::uint64_t{1}) - 1) * page;
}

bool RecentSteps::busy(const Timeline& timeline) const {
  return first_ != first_wanted(timeline) || first_ + rows_.size() <= timeline.cursor().progress().steps;
}

void RecentSteps::advance(const Timeline& timeline, Budget& budget) {
  if (const std::uint64_t first = first_wanted(timeline); first != first_) {
    first_ = first;
    rows_.clear();
  }
  while (busy(timeline) && !budget.spent() && timeline.replay(trainer_, {.steps = first_ + rows_.size()}, budget)) {
    rows_.push_back(paid_snapshot(*trainer_, budget));
  }
}

std::span<const Snapshot> RecentSteps::rows(const Timeline& timeline) const {
  if (first_ != first_wanted(timeline)) return {};
  const std::uint64_t reached = timeline.cursor().progress().steps - first_ + 1;
  return std::span(rows_).first(static_cast<std::size_t>(std::min<std::uint64_t>(reached, rows_.size())));
}

}  // namespace novikoff
