#pragma once

#include "core/margin/search.hpp"

namespace novikoff {

/// A search, and whether its margin is real.
///
/// A typed 0.1 is stored up to half a unit in the last place off, which is enough to part points that were typed in
/// line. If undoing such errors could use up the whole margin, the search is repeated with all features brought to one
/// size, since a small feature may separate well where a large one's rounding merely separates more widely. If that
/// margin too is within rounding, doubles cannot decide.
struct MarginVerdict {
  MarginCertificate found;
  bool separable = false;
  /// If not: a weight for each point, summing to 1 in each group, for the place where the hulls meet or come nearest.
  Vector witness;
  /// The margin is so far above the rounding error of any score that the plane separates in doubles too.
  bool safe_to_round = false;

  static Task<MarginVerdict> of(SharedData data, MarginKind kind, Indices hints);
};

}  // namespace novikoff
