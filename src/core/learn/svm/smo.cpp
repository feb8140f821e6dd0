#include "core/learn/svm/smo.hpp"

#include <algorithm>

#include "core/learn/svm/smo_single.hpp"
#include "core/numeric/double_double.hpp"
#include "core/numeric/products.hpp"

namespace novikoff {
namespace {

SharedData shifted(const SharedData& data, Point origin) {
  if (origin.empty()) return data;
  Dataset moved = *data;
  for (std::size_t i = 0; i < moved.size(); ++i) add_scaled(moved.coordinates(i), -1, origin);
  return share(std::move(moved));
}

std::shared_ptr<const Vector> with_ridges(Vector diagonal, Point ridges) {
  add_scaled(diagonal, 1, ridges);
  return std::make_shared<const Vector>(std::move(diagonal));
}

/// w·x for each point.
Task<Vector> products_with(Vector w, SharedData data) {
  Vector sums(data->size());
  co_await in_blocks(data->size(), data->features() + 2, [&](std::size_t first, std::size_t last) {
    dots(w, data->rows(first, last), std::span(sums).subspan(first, last - first));
  });
  co_return sums;
}

}  // namespace

Smo::Smo(SharedData data, const SmoOptions& options, Kernel kernel)
    : dual_(std::make_shared<SvmDual>(std::move(data), options, kernel)),
      shifted_data_(shifted(dual_->data, dual_->origin)),
      gram_(std::make_shared<GramMatrix>(shifted_data_, kernel)),
      diagonal_(with_ridges(gram_->diagonal(), dual_->ridges)),
      alpha_(dual_->data->size()),
      implied_bias_(dual_->data->labels().begin(), dual_->data->labels().end()) {
  next_ = choose();
  bias_ = next_.bias;
  if (!gram_->in_range()) progress_.stop = Stop::range;
}

void Smo::advance(const Goal& goal, Budget& budget) {
  while ((check_ || !goal.met(progress_)) && !budget.spent()) {
    if (!check_) {
      const std::uint64_t steps = progress_.steps;
      const bool long_run = std::min(goal.steps, goal.visits) - steps > 8;  // enough to repay setting up the search
      if (dual_->options.bias && long_run) take_pair_steps_quickly(goal, budget);
      if (progress_.steps == steps) dual_->options.bias ? take_pair_step(budget) : take_single_step(budget);
      if (!check_) check_if_done();
    } else if (check_->sums.advance(budget)) {
      const std::shared_ptr<Check> done = std::exchange(check_, {});
      finish_check(done->sums.result(), done->stop);
    }
  }
}

void Smo::take_pair_step(Budget& budget) {
  budget.spend(12 * std::uint64_t{alpha_.size()} + 64);
  const std::size_t i = next_.point;
  const Point row_i = gram_->row(i, budget);
  const std::size_t j = selection().second(i, row_i, *diagonal_, dual_->ridges[i]);
  const double curvature = curvature_of(i, j, row_i, *diagonal_, dual_->ridges[i]);
  const PairStep step = pair_step(i, j, curvature, implied_bias_);
  const bool same_place = curvature == 0 && std::ranges::equal(dual_->data->point(i), dual_->data->point(j));
  if (!may_take(std::max(step.after[0], step.after[1]), step.after != step.before, same_place)) return;

  const Point row_j = gram_->row(j, budget);
  const double fall_i = set_alpha(i, step.after[0]);
  const double fall_j = set_alpha(j, step.after[1]);
  for (std::size_t k = 0; k < row_i.size(); ++k)
    implied_bias_[k] = implied_bias_[k] + fall_i * row_i[k] + fall_j * row_j[k];
  alpha_moved_ += std::abs(fall_i) + std::abs(fall_j);
  last_ = step;
  end_step(choose());
}

void Smo::take_single_step(Budget& budget) {
  budget.spend(8 * std::uint64_t{alpha_.size()} + 64);
  const std::size_t i = next_.point;
  const SingleStep step = solve_single(member(i, implied_bias_), (*diagonal_)[i], dual_->limits[i]);
  const bool at_origin = step.curvature == 0 && norm(dual_->data->point(i)) == 0;
  if (!may_take(step.after, step.after != step.before, at_origin)) return;

  const double fall = set_alpha(i, step.after);
  add_scaled(implied_bias_, fall, gram_->row(i, budget));
  alpha_moved_ += std::abs(fall);
  last_ = step;
  end_step(choose());
}

bool Smo::may_take(double largest_alpha, bool changes, bool hopeless) {
  if (const auto stop = SvmDual::overflow(largest_alpha, gram_->largest(), hopeless)) {
    start_check(*stop);
  } else if (!changes) {
    // The step is below the last digit of α. If the gap has closed before, what is left of it is rounding error.
    start_check(failed_checks_ > 0 ? Stop::converged : Stop::range);
  }
  return !check_;
}

double Smo::set_alpha(std::size_t i, double alpha) {
  const double fall = dual_->data->label(i) * (std::exchange(alpha_[i], alpha) - alpha);
  if (dual_->ridges[i] > 0) implied_bias_[i] += fall * dual_->ridges[i];
  return fall;
}

void Smo::end_step(PairSelection::First next) {
  bias_before_ = bias_;
  progress_.visits = ++progress_.steps;
  next_ = next;
  bias_ = next_.bias;
}

void Smo::check_if_done() {
  if (next_.gap <= dual_->options.tolerance) {
    start_check(Stop::converged);
  } else if (progress_.steps >= dual_->options.max_steps) {
    start_check(Stop::cap);
  }
}

PairSelection::First Smo::choose() const {
  return dual_->options.bias ? selection().first() : choose_single(selection(), *diagonal_);
}

PairStep Smo::pair_step(std::size_t i, std::size_t j, double curvature, Point g) const {
  PairStep step = solve_pair(member(i, g), member(j, g), curvature, {dual_->limits[i], dual_->limits[j]});
  for (double& error : step.errors) error += bias_;
  return step;
}

void Smo::start_check(Stop stop) {
  const auto roundings = static_cast<double>(progress_.steps + dual_->data->features());
  const double drift = 8 * epsilon<double> * roundings * (1 + alpha_moved_ * gram_->largest());
  check_ = std::make_shared<Check>(dual_->kernel.linear()
                                       ? products_with(dual_->weights(alpha_), shifted_data_)
                                       : dual_->sums_from_alpha(alpha_, implied_bias_, bias_, drift, gram_.get()),
                                   stop);
}

void Smo::finish_check(const Vector& sums, Stop stop) {
  if (stop == Stop::converged) {
    for (std::size_t i = 0; i < sums.size(); ++i) implied_bias_[i] = dual_->other_part(i, alpha_[i], sums[i]);
    next_ = choose();
    const bool open = next_.gap > dual_->options.tolerance;
    if (open && ++failed_checks_ < SvmDual::most_checks && progress_.steps < dual_->options.max_steps) return;
  }
  if (!dual_->kernel.linear()) {
    final_scores_ = sums;
    for (double& score : final_scores_) score += bias_;
  }
  const bool spoiled = stop == Stop::converged && !dual_->meets_kkt(alpha_, scores(), gram_->diagonal());
  progress_.stop = spoiled ? Stop::range : stop;
}

Vector Smo::scores() const {
  if (dual_->kernel.linear()) return dual_->model(alpha_, bias_).scores(*dual_->data);
  if (!final_scores_.empty()) return final_scores_;
  Vector result(alpha_.size());
  for (std::size_t i = 0; i < result.size(); ++i) result[i] = dual_->other_part(i, alpha_[i], implied_bias_[i] - bias_);
  return result;
}

}  // namespace novikoff
