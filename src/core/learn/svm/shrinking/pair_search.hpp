#pragma once

#include "core/learn/svm/shrinking/shared_vector.hpp"
#include "core/learn/svm/svm_dual.hpp"

namespace novikoff {

/// `PairSelection` on a working set, with the same choices, in two passes for each step that have almost no branches.
/// Indices are places in the set, and rows have its length rounded up to a multiple of 16.
class PairSearch {
 public:
  PairSearch() = default;
  /// `all` is the state of every point, and `diagonal` has their K(x, x) with the ridges.
  PairSearch(const PairSelection& all, Point diagonal, const Indices& members);

  [[nodiscard]] Point implied_bias() const { return implied_bias_; }
  /// The largest g among those that can rise.
  [[nodiscard]] std::size_t first() const { return first_; }
  /// Its best partner, or itself if it has none.
  [[nodiscard]] std::size_t second(Point first_row) const;
  [[nodiscard]] double curvature(std::size_t second, Point first_row) const {
    return std::max(0.0, (*diagonal_)[first_] + (*diagonal_)[second] - 2 * first_row[second]);
  }
  /// The KKT conditions need a bias of at least the one, and at most the other.
  [[nodiscard]] double least_bias() const { return implied_bias_[first_] + unless_rises_[first_]; }
  [[nodiscard]] double most_bias() const;
  /// The largest violation of any pair.
  [[nodiscard]] double gap() const { return least_bias() - most_bias(); }

  /// For a point whose α has changed. `own_change` is what its ridge adds to its g.
  void set(std::size_t place, bool can_rise, bool can_fall, double own_change);
  /// g ← g + a·row_a + b·row_b, and the next `first` in the same pass.
  void update(double a, Point row_a, double b, Point row_b);

  [[nodiscard]] std::size_t bytes() const { return 4 * implied_bias_.size() * sizeof(double); }

 private:
  Vector implied_bias_;
  SharedVector diagonal_;
  /// Added to g, each puts the points that cannot move that way out of the running: it is 0, or −∞ and +∞.
  Vector unless_rises_, unless_falls_;
  std::size_t first_ = 0;
};

}  // namespace novikoff
