#include "core/learn/svm/shrinking/shrinking_smo.hpp"

#include <algorithm>

#include "core/learn/svm/shrinking/free_step.hpp"
#include "core/learn/svm/shrinking/working_points.hpp"
#include "core/numeric/double_double.hpp"

namespace novikoff {
namespace {

// In a Budget's units.
/// A step, for each point of the working set and besides.
constexpr std::uint64_t member_cost = 2, step_cost = 150;
/// Choosing a working set, for each point.
constexpr std::uint64_t review_cost = 30;
/// The most that `scores` may have to do in a run that is watched.
constexpr double longest_catch_up = 2e7;

/// With the linear kernel all of the points catch up in one pass, so many small rounds are best.
constexpr std::size_t linear_newcomers = 200;
/// A Newton step cannot pause, and on so many points it takes some 20 ms.
constexpr std::size_t most_for_newton = 500;

}  // namespace

ShrinkingSmo::ShrinkingSmo(SharedData data, const SmoOptions& options, Kernel kernel, Watched watched)
    : dual_(std::make_shared<SvmDual>(std::move(data), options, kernel)),
      rows_(std::make_shared<KernelRows>(*dual_)),
      watched_(kernel.linear() ? Watched::no : watched),
      alpha_(dual_->data->size()),
      at_start_{SharedVector(alpha_), SharedVector(Vector(dual_->data->labels().begin(), dual_->data->labels().end()))},
      members_(std::make_shared<Indices>()) {}

void ShrinkingSmo::advance(const Goal& goal, Budget& budget) {
  while (progress_.stop == Stop::running && (ending_ || !goal.met(progress_)) && !budget.spent()) {
    switch (phase_) {
      case Phase::preparing:
        if (!rows_->prepare(budget)) return;
        phase_ = Phase::choosing;
        if (!(rows_->largest() <= Kernel::largest_value)) finish(Stop::range);
        break;
      case Phase::choosing:
      case Phase::beginning:
        phase_ == Phase::choosing ? choose_members() : begin_round();
        budget.spend(review_cost / 2 * alpha_.size());
        break;
      case Phase::stepping: take_steps(goal, budget); break;
      case Phase::catching_up:
        if (!catch_up(at_start_, budget)) return;
        review(dual_->kernel.linear());
        budget.spend(4 * std::uint64_t{alpha_.size()});
        break;
      case Phase::checking:
        if (!check_->advance(budget)) return;
        for (std::size_t i = 0; i < alpha_.size(); ++i) {
          at_start_.implied_bias.to_write()[i] = dual_->other_part(i, alpha_[i], check_->result()[i]);
        }
        check_.reset();
        review(true);
        break;
    }
  }
}

void ShrinkingSmo::choose_members() {
  Indices chosen = working_points(dual_->selection(alpha_, *at_start_.implied_bias), next_bias_,
                                  dual_->kernel.linear() ? linear_newcomers : alpha_.size());
  next_members_ = chosen == members() ? members_ : std::make_shared<const Indices>(std::move(chosen));
  phase_ = Phase::beginning;
}

void ShrinkingSmo::begin_round() {
  members_ = next_members_;
  search_ = PairSearch(dual_->selection(alpha_, *at_start_.implied_bias), rows_->diagonal(), members());
  const double tolerance = dual_->options.tolerance;
  target_ = 8 * drift() <= tolerance ? tolerance - 3 * drift() : tolerance;
  round_steps_ = 0;
  phase_ = Phase::stepping;
}

void ShrinkingSmo::take_steps(const Goal& goal, Budget& budget) {
  if (!rows_->focus_on(members_, budget)) return;
  const double row_cost = rows_->points().value_cost() * static_cast<double>(alpha_.size());
  const bool keeps_up = watched_ == Watched::yes && !works_on_all();
  do {
    const std::size_t behind = (recent_.alpha->empty() ? at_start_ : recent_).changed;
    if (keeps_up && static_cast<double>(behind) * row_cost > longest_catch_up) {
      if (recent_.alpha->empty()) recent_ = at_start_;
      if (!catch_up(recent_, budget)) return;
    }
    if (dual_->options.any_steps && round_steps_ > 0) take_newton_step_if_due(budget);
    if (round_is_long()) {
      end_round();
      return;
    }
  } while (take_step(budget) && !goal.met(progress_) && !budget.spent());
}

bool ShrinkingSmo::take_step(Budget& budget) {
  budget.spend(member_cost * members().size() + step_cost);
  const std::size_t first = search_.first();
  const Point row_i = rows_->row(first, budget);
  const std::size_t second = search_.second(row_i);
  const Point g = search_.implied_bias();
  if (g[first] - g[second] <= target_ && search_.gap() <= target_) {
    closed_ = true;
    end_round();
    return false;
  }

  const Dataset& data = *dual_->data;
  const std::size_t i = members()[first];
  const std::size_t j = members()[second];
  const double curvature = search_.curvature(second, row_i);
  const PairStep step = solve_pair({i, data.label(i), alpha_[i], -g[first]}, {j, data.label(j), alpha_[j], -g[second]},
                                   curvature, {dual_->limits[i], dual_->limits[j]});
  if (first == second || step.after == step.before) {
    // The step is below the last digit of α. If a new working set is no help, `finish` judges what is left of the gap.
    end_round(round_steps_ == 0 ? std::optional(Stop::converged) : std::nullopt);
    return false;
  }
  const bool same_place = curvature == 0 && std::ranges::equal(data.point(i), data.point(j));
  if (const auto stop = SvmDual::overflow(std::max(step.after[0], step.after[1]), rows_->largest(), same_place)) {
    end_round(stop);
    return false;
  }

  const Point row_j = rows_->row(second, budget);
  const double fall_i = set_alpha(first, step.after[0]);
  const double fall_j = set_alpha(second, step.after[1]);
  search_.update(fall_i, row_i, fall_j, row_j);
  last_ = step;
  last_places_ = {first, second};
  biases_.reset();
  ++round_steps_;
  progress_.visits = ++progress_.steps;
  if (progress_.steps >= dual_->options.max_steps) end_round(Stop::cap);
  return !ending_;
}

void ShrinkingSmo::take_newton_step_if_due(Budget& budget) {
  const std::uint64_t size = free_;
  const std::uint64_t cost = size * (size * size / 4 + 20 * size + std::uint64_t{2} * members().size()) + 5000;
  const std::uint64_t spent = (progress_.steps - newton_at_) * (member_cost * members().size() + step_cost);
  if (spent < cost || size < 3 || size > most_for_newton) return;

  Indices places;
  for (std::size_t place = 0; place < members().size(); ++place) {
    if (const std::size_t i = members()[place]; alpha_[i] > 0 && alpha_[i] < dual_->limits[i]) places.push_back(place);
  }
  FreePoints free;
  for (const std::size_t place : places) {
    const std::size_t i = members()[place];
    const Point row = rows_->row(place, budget);
    for (const std::size_t other : places) free.gram.push_back(other == place ? rows_->diagonal()[i] : row[other]);
    free.implied_bias.push_back(search_.implied_bias()[place]);
    const bool positive = dual_->data->label(i) > 0;
    free.low.push_back(positive ? -alpha_[i] : alpha_[i] - dual_->limits[i]);
    free.high.push_back(positive ? dual_->limits[i] - alpha_[i] : alpha_[i]);
  }
  const Vector changes = newton_changes(std::move(free));
  for (std::size_t s = 0; s < changes.size(); ++s) {
    const std::size_t i = members()[places[s]];
    const Point row = rows_->row(places[s], budget);
    const double fall = set_alpha(places[s], moved(alpha_[i], dual_->data->label(i) * changes[s], dual_->limits[i]));
    search_.update(fall, row, 0, row);
  }
  biases_.reset();
  newton_at_ = progress_.visits = progress_.steps += changes.size();  // each rounds g as a step does
  budget.spend(cost);
}

double ShrinkingSmo::set_alpha(std::size_t place, double alpha) {
  const std::size_t i = members()[place];
  const double before = std::exchange(alpha_[i], alpha);
  alpha_sum_ += alpha - before;
  largest_alpha_sum_ = std::max(largest_alpha_sum_, alpha_sum_);
  for (Sums* sums : {&at_start_, &recent_}) {
    if (sums->alpha->empty()) continue;
    sums->changed = sums->changed + std::size_t{alpha != (*sums->alpha)[i]} - std::size_t{before != (*sums->alpha)[i]};
  }

  const bool positive = dual_->data->label(i) > 0;
  const bool can_grow = alpha < dual_->limits[i];
  free_ = free_ + std::size_t{alpha > 0 && can_grow} - std::size_t{before > 0 && before < dual_->limits[i]};
  const double fall = positive ? before - alpha : alpha - before;
  search_.set(place, positive ? can_grow : alpha > 0, positive ? alpha > 0 : can_grow, fall * dual_->ridges[i]);
  if (!can_grow || alpha == 0) rows_->spare(i);
  return fall;
}

/// A working set goes out of date, so a round ends once its steps have cost three times what a new one does.
bool ShrinkingSmo::round_is_long() const {
  const auto points = static_cast<double>(alpha_.size());
  const auto size = static_cast<double>(members().size());
  const auto changed = static_cast<double>(at_start_.changed);
  const double value_cost = rows_->points().value_cost();
  const double renewal =
      review_cost * points + (dual_->kernel.linear() ? value_cost * (points + changed * size) : changed * points);
  return static_cast<double>(round_steps_) * (member_cost * size + step_cost) > 3 * renewal;
}

void ShrinkingSmo::end_round(std::optional<Stop> ending) {
  biases_ = biases();
  ending_ = ending;
  phase_ = Phase::catching_up;
}

bool ShrinkingSmo::catch_up(Sums& sums, Budget& budget) const {
  Vector& g = sums.implied_bias.to_write();
  if (dual_->kernel.linear()) {
    Vector products(PackedPoints::padded(g.size()));
    budget.spend(2 * rows_->points().products(dual_->weights(alpha_), products));
    for (std::size_t i = 0; i < g.size(); ++i) g[i] = dual_->other_part(i, alpha_[i], products[i]);
    sums.alpha.to_write() = alpha_;
  } else if (works_on_all()) {
    std::copy_n(search_.implied_bias().begin(), g.size(), g.begin());
    sums.alpha.to_write() = alpha_;
  }
  for (; sums.caught_up < members().size(); ++sums.caught_up) {
    const std::size_t i = members()[sums.caught_up];
    if ((*sums.alpha)[i] == alpha_[i]) continue;
    if (budget.spent()) return false;
    const double fall = dual_->data->label(i) * (std::exchange(sums.alpha.to_write()[i], alpha_[i]) - alpha_[i]);
    add_scaled(g, fall, rows_->whole_row(i, budget).first(g.size()));
    g[i] += fall * dual_->ridges[i];
    if (alpha_[i] == 0 || alpha_[i] == dual_->limits[i]) rows_->spare(i);
    budget.spend(g.size());
  }
  sums.caught_up = sums.changed = 0;
  return true;
}

void ShrinkingSmo::review(bool checked) {
  recent_ = {};
  const PairSelection all = dual_->selection(alpha_, *at_start_.implied_bias);
  const auto [first, gap, bias] = all.first();
  const double tolerance = dual_->options.tolerance;
  const double doubt = checked ? 0 : drift();
  const bool was_closed = std::exchange(closed_, false);
  if (8 * doubt > tolerance && (gap <= tolerance || ending_)) {
    check_ =
        std::make_shared<Task<Vector>>(dual_->sums_from_alpha(alpha_, *at_start_.implied_bias, bias, doubt, nullptr));
    closed_ = was_closed;
    phase_ = Phase::checking;
    return;
  }
  const bool reopened = was_closed && PairSearch(all, rows_->diagonal(), members()).gap() > tolerance;
  if (gap + 2 * doubt <= tolerance || (reopened && ++failed_checks_ == SvmDual::most_checks)) ending_ = Stop::converged;
  if (ending_) {
    biases_->after = bias;
    finish(*ending_);
  } else {
    next_bias_ = bias;
    phase_ = Phase::choosing;
  }
}

void ShrinkingSmo::finish(Stop stop) {
  members_ = std::make_shared<Indices>();
  search_ = {};
  const bool spoiled = stop == Stop::converged && !dual_->meets_kkt(alpha_, scores(), rows_->self_products());
  progress_.stop = spoiled ? Stop::range : stop;
}

/// No term of a sum, and no sum, exceeds 1 + Σα·K(x, x). A step adds two terms.
double ShrinkingSmo::drift() const {
  if (dual_->kernel.linear()) return 0;
  const double roundings = static_cast<double>(progress_.steps) + rows_->points().roundings();
  return 8 * epsilon<double> * roundings * (1 + largest_alpha_sum_ * rows_->largest());
}

/// As in `Smo`, b comes from the free support vectors, which are all in the working set.
ShrinkingSmo::Biases ShrinkingSmo::biases() const {
  if (biases_) return *biases_;
  std::vector<std::int8_t> labels(members().size());
  Vector alpha(labels.size());
  Vector limits(labels.size());
  for (std::size_t place = 0; place < labels.size(); ++place) {
    const std::size_t i = members()[place];
    labels[place] = dual_->data->labels()[i];
    alpha[place] = alpha_[i];
    limits[place] = dual_->limits[i];
  }
  Vector g(search_.implied_bias().begin(), search_.implied_bias().end());
  const PairSelection own{labels, alpha, g, 0, limits};
  const double after = own.first().bias;
  Budget unlimited = Budget::unlimited();
  rows_->focus_on(members_, unlimited);
  for (std::size_t k = 0; k < 2; ++k) {
    const std::size_t place = last_places_[k];
    const double rise = labels[place] * (last_.after[k] - last_.before[k]);
    add_scaled(g, rise, rows_->row(place, unlimited));
    g[place] += rise * dual_->ridges[last_.points[k]];
    alpha[place] = last_.before[k];
  }
  return biases_.emplace(own.first().bias, after);
}

Snapshot ShrinkingSmo::snapshot() const {
  const auto [before, after] = biases();
  PairStep step = last_;
  for (double& error : step.errors) error += before;
  return dual_->snapshot(progress_, step, alpha_, before, after);
}

Vector ShrinkingSmo::scores() const {
  const double bias = biases().after;
  if (dual_->kernel.linear()) return dual_->model(alpha_, bias).scores(*dual_->data);
  Sums now = recent_.alpha->empty() ? at_start_ : recent_;
  Budget unlimited = Budget::unlimited();
  catch_up(now, unlimited);
  Vector scores = std::move(now.implied_bias.to_write());
  for (std::size_t i = 0; i < alpha_.size(); ++i) scores[i] = dual_->other_part(i, alpha_[i], scores[i] - bias);
  return scores;
}

std::size_t ShrinkingSmo::bytes() const {
  return sizeof(*this) + (3 * alpha_.size() + 2 * recent_.alpha->size() + members().size()) * sizeof(double) +
         search_.bytes();
}

}  // namespace novikoff
