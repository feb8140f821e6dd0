#pragma once

#include "core/learn/svm/smo_selection.hpp"

namespace novikoff {

/// The points that may be part of a violating pair. Late in a long run they are few, so SMO looks for its pairs among
/// them alone, as LIBSVM's shrinking does. Every g is still kept up to date, so a new list is exact.
class PairShortlist {
 public:
  /// `found` is the choice among `all`. The list stays empty unless it leaves out most of them.
  void draw_up(const PairSelection& all, const PairSelection::First& found, Point diagonal);
  void clear() { points_.clear(); }
  [[nodiscard]] std::size_t size() const { return points_.size(); }

  /// As in `PairSelection`, with indices among all of the points. `second` follows `draw_up` or `first`.
  [[nodiscard]] PairSelection::First first(const PairSelection& all);
  [[nodiscard]] std::size_t second(Point gram_row_i, double ridge_i);

 private:
  void gather(Point all, Vector& own) const;
  [[nodiscard]] PairSelection own() const { return {labels_, alpha_, implied_bias_, penalty_, limits_}; }

  Indices points_;
  std::vector<std::int8_t> labels_;
  Vector alpha_, implied_bias_, limits_, diagonal_, row_;
  double penalty_ = 0;
  std::size_t first_ = 0;  ///< the place here of the first of the pair
};

}  // namespace novikoff
