#pragma once

#include "core/data/dataset.hpp"

namespace novikoff::ui {

/// The points whose slack ξ = 1 − y·f(x) is above a tolerance.
struct LargestSlacks {
  std::size_t count = 0;  ///< of them all
  Indices points;         ///< the largest first, and the earlier on a tie

  /// In one pass, since there may be a million in every frame.
  static LargestSlacks of(const Dataset& train, Point scores, double tolerance, std::size_t most);
};

}  // namespace novikoff::ui
