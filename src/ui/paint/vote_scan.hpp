#pragma once

#include "ui/paint/class_map.hpp"

namespace novikoff::ui {

/// The sign of a vote among lines, wherever a `ClassMap` asks for it: along its rows and columns. On each of those a
/// voter changes sign once at most, so it costs the voters plus the places, and not their product.
class VoteScan {
 public:
  /// f = at_corner + s·across + t·down, where s and t run from 0 to 1 over the map.
  struct Line {
    double at_corner, across, down;
    double votes;
  };

  VoteScan() = default;
  VoteScan(std::vector<Line> lines, const ClassMap& map);

  /// The work of all of its rows and columns.
  [[nodiscard]] double cost() const;
  /// With so many of the voters, which stand for their neighbours too. It is not exact.
  [[nodiscard]] VoteScan thinned(double share) const;
  /// True once it is complete.
  bool advance(Budget budget);
  /// `share` is so far across and down the map. sign(0) is +1.
  [[nodiscard]] bool positive_at(ImVec2 share) const;

 private:
  using Signs = std::vector<std::uint8_t>;

  [[nodiscard]] Signs scan(bool row, double position) const;

  std::vector<Line> lines_;  ///< those that cross the map
  double settled_ = 0;       ///< Σ c·sign(f) of the others
  std::size_t columns_ = 0, rows_ = 0;
  std::vector<Signs> signs_;  ///< along each row of nodes, and then each column
};

}  // namespace novikoff::ui
