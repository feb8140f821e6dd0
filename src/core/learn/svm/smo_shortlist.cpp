#include "core/learn/svm/smo_shortlist.hpp"

namespace novikoff {

void PairShortlist::draw_up(const PairSelection& all, const PairSelection::First& found, Point diagonal) {
  const double at_least = all.implied_bias[found.point];
  const double at_most = at_least - found.gap;
  points_.clear();
  labels_.clear();
  for (std::size_t i = 0; i < all.alpha.size(); ++i) {
    const double g = all.implied_bias[i];
    const bool may_violate = (all.can_rise(i) && g >= at_most) || (all.can_fall(i) && g <= at_least);
    if (!may_violate) continue;
    if (i == found.point) first_ = points_.size();
    points_.push_back(i);
    labels_.push_back(all.labels[i]);
  }
  if (2 * points_.size() > all.alpha.size()) points_.clear();
  penalty_ = all.penalty;
  gather(all.alpha, alpha_);
  gather(all.implied_bias, implied_bias_);
  gather(diagonal, diagonal_);
  if (!all.limits.empty()) gather(all.limits, limits_);
}

void PairShortlist::gather(Point all, Vector& own) const {
  own.resize(points_.size());
  for (std::size_t k = 0; k < own.size(); ++k) own[k] = all[points_[k]];
}

PairSelection::First PairShortlist::first(const PairSelection& all) {
  gather(all.alpha, alpha_);
  gather(all.implied_bias, implied_bias_);
  PairSelection::First found = own().first();
  first_ = found.point;
  found.point = points_[first_];
  return found;
}

std::size_t PairShortlist::second(Point gram_row_i, double ridge_i) {
  gather(gram_row_i, row_);
  return points_[own().second(first_, row_, diagonal_, ridge_i)];
}

}  // namespace novikoff
