#include "core/sharing/divided_work.hpp"

#include <algorithm>

#include "core/sharing/archive.hpp"

namespace novikoff {

void DividedWork::divide(std::size_t parts, std::size_t kept) {
  states_ = std::vector<PartState>(parts);
  kept_ = kept;
}

std::size_t DividedWork::first_open() {
  while (open_from_ < parts() && states_[open_from_] != PartState::open) ++open_from_;
  return open_from_;
}

bool DividedWork::advance_to(std::size_t count, Budget& budget) {
  while (!done() && combined_ < count) {
    if (budget.spent()) return false;
    if (!own_) {
      // Of the parts that are lent, the last is the least likely to have been begun.
      std::size_t part = std::min(first_open(), parts() - 1);
      while (states_[part] == PartState::done) --part;
      own_ = part;
    }
    if (!work_on(*own_, budget)) return false;
    settle(*own_);
  }
  return true;
}

void DividedWork::settle(std::size_t part) {
  if (states_[part] == PartState::lent) --lent_;
  states_[part] = PartState::done;
  ++done_;
  while (!done() && states_[combined_] == PartState::done) ended_ = !combine(combined_++);
  if (own_ != part && !ended_) return;
  own_.reset();
  drop_part();
}

double DividedWork::share_with(double share_of_own) const {
  return (static_cast<double>(done_) + share_of_own) / static_cast<double>(std::max<std::size_t>(1, parts()));
}

std::size_t DividedWork::parts_to_spare() const {
  return done() ? 0 : parts() - done_ - lent_ - (own_ && states_[*own_] == PartState::open ? 1 : 0);
}

DividedWork::Range DividedWork::lend(std::size_t most, bool even_own) {
  if (done()) return {};
  const bool offers_own = even_own && parts_to_spare() == 0;
  const auto on_offer = [&](std::size_t part) {
    return states_[part] == PartState::open && (offers_own || own_ != part);
  };
  std::size_t first = std::max(first_open(), kept_);
  while (first < parts() && !on_offer(first)) ++first;
  std::size_t last = first;
  for (; last < parts() && last - first < most && on_offer(last); ++last) states_[last] = PartState::lent;
  lent_ += last - first;
  return {first, last};
}

void DividedWork::recall(Range range) {
  for (std::size_t part = range.first; part < std::min(range.last, parts()); ++part) {
    if (states_[part] != PartState::lent) continue;
    states_[part] = PartState::open;
    --lent_;
    open_from_ = std::min(open_from_, part);
  }
}

void DividedWork::accept(Archive& outcomes) {
  while (!outcomes.at_end() && !done()) {
    const auto part = outcomes.take<std::size_t>();
    Archive outcome(outcomes.take<Packed>());
    if (states_[part] == PartState::done) continue;
    transfer(part, outcome);
    settle(part);
  }
}

}  // namespace novikoff
