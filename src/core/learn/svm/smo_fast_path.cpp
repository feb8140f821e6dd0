#include <algorithm>
#include <limits>

#include "core/learn/svm/shrinking/pair_search.hpp"
#include "core/learn/svm/smo.hpp"

namespace novikoff {
namespace {

/// `PairSelection::first`, except that a gap above the tolerance may be understated. The free points mostly show that
/// it is above, and save a pass over the others.
PairSelection::First first_of(const PairSearch& search, const Indices& free, double tolerance) {
  double sum = 0;
  double most_bias = std::numeric_limits<double>::infinity();
  for (const std::size_t i : free) {
    sum += search.implied_bias()[i];
    most_bias = std::min(most_bias, search.implied_bias()[i]);
  }
  if (!(search.least_bias() - most_bias > tolerance)) most_bias = search.most_bias();
  const double bias = free.empty() ? (search.least_bias() + most_bias) / 2 : sum / static_cast<double>(free.size());
  return {search.first(), search.least_bias() - most_bias, bias};
}

/// Keeps the list in order, since the bias is summed in that order.
void set_free(Indices& free, std::size_t i, bool is_free) {
  const auto place = std::ranges::lower_bound(free, i);
  const bool listed = place != free.end() && *place == i;
  if (is_free && !listed) free.insert(place, i);
  if (!is_free && listed) free.erase(place);
}

}  // namespace

void Smo::take_pair_steps_quickly(const Goal& goal, Budget& budget) {
  const PairSelection all = selection();
  Indices free = dual_->data->complement({});
  PairSearch search(all, *diagonal_, free);
  std::erase_if(free, [&](std::size_t i) { return !all.can_rise(i) || !all.can_fall(i); });
  const auto move = [&](std::size_t i, double alpha) {
    const double fall = set_alpha(i, alpha);
    search.set(i, all.can_rise(i), all.can_fall(i), fall * dual_->ridges[i]);
    set_free(free, i, all.can_rise(i) && all.can_fall(i));
    return fall;
  };

  const SmoOptions& options = dual_->options;
  do {
    budget.spend(4 * std::uint64_t{alpha_.size()} + 64);
    const std::size_t i = search.first();
    const Point row_i = gram_->padded_row(i, budget);
    const std::size_t j = search.second(row_i);
    const PairStep step = pair_step(i, j, search.curvature(j, row_i), search.implied_bias());
    if (i == j || step.after == step.before) break;
    if (SvmDual::overflow(std::max(step.after[0], step.after[1]), gram_->largest(), false)) break;

    const double fall_i = move(i, step.after[0]);
    const double fall_j = move(j, step.after[1]);
    search.update(fall_i, row_i, fall_j, gram_->padded_row(j, budget));
    alpha_moved_ += std::abs(fall_i) + std::abs(fall_j);
    last_ = step;
    end_step(first_of(search, free, options.tolerance));
  } while (next_.gap > options.tolerance && progress_.steps < options.max_steps && !goal.met(progress_) &&
           !budget.spent());
  std::copy_n(search.implied_bias().begin(), implied_bias_.size(), implied_bias_.begin());
}

}  // namespace novikoff
