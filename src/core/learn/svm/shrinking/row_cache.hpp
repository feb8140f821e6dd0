#pragma once

#include <deque>

#include "core/numeric/vector.hpp"

namespace novikoff {

/// Room for rows of the Gram matrix. SMO keeps returning to the points whose α is between its bounds, and seldom to any
/// other, so it is told which rows are spare. When it is full it keeps what it has: SMO goes round its points, so the
/// row used longest ago is the very one that is wanted next.
class RowCache {
 public:
  struct Found {
    std::span<double> row;
    bool filled;  ///< if not, the caller has to fill it
  };

  RowCache() = default;
  RowCache(std::size_t points, std::size_t length) : length_(length), places_(points, none) {}

  /// The row stays valid across one further call, so that a pair can be held.
  Found find(std::size_t point);
  /// Empty if it is not here.
  [[nodiscard]] Point kept(std::size_t point) const {
    return places_[point] == none ? Point() : slots_[places_[point]].row;
  }
  [[nodiscard]] std::size_t values() const { return slots_.size() * length_; }
  /// Its room may go to another.
  void spare(std::size_t point);
  /// Grows to no more than so many values, and gives up any rows beyond that.
  void limit_to(std::size_t values);

 private:
  static constexpr auto none = static_cast<std::size_t>(-1);

  struct Slot {
    Vector row;
    std::size_t point = none;
    bool is_spare = false, is_queued = false;
  };

  std::size_t vacant_slot();

  std::size_t length_ = 0;
  std::size_t most_rows_ = 2;
  std::vector<std::size_t> places_;  ///< of each point's row
  std::vector<Slot> slots_;
  std::deque<std::size_t> spares_;  ///< the oldest first; some may have been used again since
  std::size_t latest_ = none;
};

}  // namespace novikoff
