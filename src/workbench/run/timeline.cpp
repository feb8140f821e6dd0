#include "workbench/run/timeline.hpp"

#include <algorithm>

namespace novikoff {
namespace {

/// Past so many bytes, one copy of a trainer is enough for a slice.
constexpr std::size_t large_trainer = 4'000'000;

bool short_of(const Trainer& trainer, const Goal& goal) {
  const Progress& now = trainer.progress();
  return now.steps < goal.steps && now.visits < goal.visits && now.epochs < goal.epochs;
}

/// A small one costs nothing, so that a small run is never put off by its copies.
std::unique_ptr<Trainer> copy_of(const Trainer& trainer, Budget& budget) {
  if (trainer.bytes() > large_trainer) budget.spend(trainer.bytes() / 2);
  return trainer.clone();
}

}  // namespace

Timeline::Timeline(std::unique_ptr<Trainer> start, std::size_t max_bytes)
    : lookahead_(std::move(start)), cursor_(lookahead_->clone()), max_bytes_(max_bytes) {
  checkpoints_.push_back(lookahead_->clone());
}

void Timeline::seek(const Goal& goal) {
  goal_ = goal;
  Budget none(0);
  replay(cursor_, goal_, none);
}

void Timeline::stop() {
  stopped_ = true;
  goal_ = {.visits = cursor_->progress().visits};
}

void Timeline::advance(Budget& budget) {
  if (seeking() && short_of(*lookahead_, goal_)) {
    look_ahead(goal_, budget);
    const bool copied_enough = lookahead_->bytes() > large_trainer && checkpoints_.back()->progress() == frontier();
    if (cursor_->progress() != frontier() && (!copied_enough || goal_.met(frontier())))
      cursor_ = copy_of(*lookahead_, budget);
  } else if (seeking()) {
    replay(cursor_, goal_, budget);
  }
  if (!stopped_) look_ahead({}, budget);
  if (explored() && goal_.steps > 0 && goal_.steps == frontier().steps) {
    goal_ = {};
    cursor_ = copy_of(*lookahead_, budget);
  }
}

bool Timeline::replay(std::unique_ptr<Trainer>& trainer, const Goal& goal, Budget& budget) const {
  const auto beyond = std::partition_point(checkpoints_.begin() + 1, checkpoints_.end(),
                                           [&](const auto& checkpoint) { return short_of(*checkpoint, goal); });
  const Trainer& nearest = **(beyond - 1);
  if (!trainer || !short_of(*trainer, goal) || trainer->progress().visits < nearest.progress().visits) {
    trainer = copy_of(nearest, budget);
  }
  trainer->advance(goal, budget);
  return goal.met(trainer->progress());
}

void Timeline::look_ahead(const Goal& goal, Budget& budget) {
  while (!goal.met(frontier()) && !budget.spent()) {
    if (until_checkpoint_ > 0) {
      const std::int64_t allowed = std::min(until_checkpoint_, budget.left());
      Budget slice(allowed);
      lookahead_->advance(goal, slice);
      budget.spend(static_cast<std::uint64_t>(allowed - slice.left()));
      until_checkpoint_ -= allowed - slice.left();
      continue;
    }
    until_checkpoint_ = spacing_;
    if (checkpoints_.back()->progress() == frontier()) continue;  // one step can take many slices

    checkpoints_.push_back(lookahead_->clone());
    budget.spend(lookahead_->bytes() / 8);
    if (bytes() > max_bytes_ && checkpoints_.size() > 2) {
      for (std::size_t i = 1; 2 * i < checkpoints_.size(); ++i) checkpoints_[i] = std::move(checkpoints_[2 * i]);
      checkpoints_.resize((checkpoints_.size() + 1) / 2);
      spacing_ *= 2;
    }
    until_checkpoint_ = spacing_;
  }
}

}  // namespace novikoff
