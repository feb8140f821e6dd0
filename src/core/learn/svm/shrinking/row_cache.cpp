#include "core/learn/svm/shrinking/row_cache.hpp"

#include <algorithm>
#include <utility>

namespace novikoff {
namespace {

/// A point that has just met a bound often leaves it again, so this many spare rows stay while there is room.
constexpr std::size_t spares_kept = 32;

}  // namespace

RowCache::Found RowCache::find(std::size_t point) {
  const bool filled = places_[point] != none;
  if (!filled) {
    const std::size_t vacant = vacant_slot();
    if (slots_[vacant].point != none) places_[slots_[vacant].point] = none;
    slots_[vacant].point = point;
    places_[point] = vacant;
  }
  latest_ = places_[point];
  slots_[latest_].is_spare = false;
  return {slots_[latest_].row, filled};
}

void RowCache::spare(std::size_t point) {
  if (places_[point] == none) return;
  Slot& slot = slots_[places_[point]];
  slot.is_spare = true;
  if (!std::exchange(slot.is_queued, true)) spares_.push_back(places_[point]);
}

void RowCache::limit_to(std::size_t values) {
  most_rows_ = std::max<std::size_t>(2, values / length_);
  if (slots_.size() <= most_rows_) return;
  for (; slots_.size() > most_rows_; slots_.pop_back()) places_[slots_.back().point] = none;
  std::erase_if(spares_, [&](std::size_t place) { return place >= most_rows_; });
}

std::size_t RowCache::vacant_slot() {
  const bool full = slots_.size() == most_rows_;
  while (spares_.size() > (full ? 0 : spares_kept)) {
    const std::size_t place = spares_.front();
    spares_.pop_front();
    slots_[place].is_queued = false;
    if (slots_[place].is_spare) return place;
  }
  if (full) return latest_ == 0 ? 1 : 0;
  slots_.emplace_back(Vector(length_));
  return slots_.size() - 1;
}

}  // namespace novikoff
