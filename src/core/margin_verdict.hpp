#pragma once

#include <optional>

#include "core/margin_search.hpp"

namespace novikoff {

/// A search, and whether its margin is real.
///
/// A typed 0.1 is stored up to half a unit in the last place off, which is enough to part points that were typed in
/// line. If undoing such errors could use up the whole margin, the search is repeated with all features brought to one
/// size, since a small feature may separate well where a large one's rounding merely separates more widely. If that
/// margin too is within rounding, doubles cannot decide.
class MarginVerdict {
 public:
  MarginVerdict(SharedData data, MarginKind kind, const Indices& hints);

  /// True once the rest is ready.
  bool advance(Budget& budget);

  [[nodiscard]] const MarginCertificate& result() const { return search_.result(); }
  [[nodiscard]] bool separable() const;
  /// For data that is not separable: the hulls are proved to meet.
  [[nodiscard]] bool decided() const { return search_.proves_overlap(); }
  /// A weight for each point, summing to 1 in each group, for the place where the hulls meet or come nearest.
  [[nodiscard]] Vector witness() const;

 private:
  SharedData data_, levelled_;
  MarginKind kind_;
  MarginSearch search_;
  std::optional<MarginSearch> second_search_;
};

}  // namespace novikoff
