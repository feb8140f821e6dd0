#pragma once

#include <algorithm>
#include <functional>
#include <numeric>

#include "core/perceptron_options.hpp"
#include "core/products.hpp"
#include "core/random.hpp"
#include "core/trainer.hpp"

namespace novikoff {

/// Takes a perceptron through the points in one of the six orders, until a pass is clean or the cap is met.
///
/// The primal and the dual form share it, as a `Rule` with:
///   score(i)            f(xᵢ) in units of η
///   four_scores(points) the same for four points, though only the sign matters where a point is right
///   correct(i, budget)  the update
///   visit_cost()        the work of a score
///   tie_width(), tie_score(i)   scores closer than this width are compared by this second opinion
class Schedule {
 public:
  Schedule(SharedData data, const PerceptronOptions& options)
      : data_(std::move(data)),
        order_(options.order),
        max_epochs_(options.max_epochs.value_or(short_epoch_cap)),
        random_(options.seed, Random::Stream::order) {
    if (order_ == Order::manual) picks_ = std::make_shared<const Indices>(options.picks);
    if (order_ != Order::shuffled) return;
    sequence_.resize(data_->size());
    std::iota(sequence_.begin(), sequence_.end(), 0U);
    random_.shuffle(sequence_);
  }

  template <class Rule>
  void advance(Rule& rule, const Goal& goal, Budget& budget) {
    while (!goal.met(progress_) && !budget.spent()) {
      switch (order_) {
        case Order::cyclic:
        case Order::first:
        case Order::shuffled: walk(rule, goal, budget); break;
        case Order::random:
        case Order::worst: search(rule, budget); break;
        case Order::manual: follow_picks(rule, budget); break;
      }
    }
  }

  /// The points that are wrong now, counted no further than `enough`.
  template <class Rule>
  [[nodiscard]] std::size_t count_errors(const Rule& rule, std::size_t enough) const {
    std::size_t errors = 0;
    each_mistake(rule, data_->size(), std::identity{}, [&](const Visit& /*mistake*/) { return ++errors < enough; });
    return errors;
  }

  void halt(Stop reason) { progress_.stop = reason; }
  [[nodiscard]] const Progress& progress() const { return progress_; }
  /// The point of the latest step, if there has been one.
  [[nodiscard]] std::size_t corrected() const { return correction_.point; }
  [[nodiscard]] std::size_t bytes() const { return sequence_.size() * sizeof(std::uint32_t); }

  /// The counts and events, with scores taken out of units of η.
  [[nodiscard]] Snapshot snapshot(double rate) const {
    Snapshot result;
    result.progress = progress_;
    if (progress_.steps > 0) result.step = Visit{correction_.point, rate * correction_.score, true};
    if (clean_visit_) result.visit = Visit{clean_visit_->point, rate * clean_visit_->score, false};
    return result;
  }

 private:
  /// Visits points in turn, up to and including the next mistake.
  template <class Rule>
  void walk(Rule& rule, const Goal& goal, Budget& budget) {
    const Dataset& data = *data_;
    const auto affordable = static_cast<std::uint64_t>(budget.left()) / rule.visit_cost() + 1;
    const auto most = std::min<std::uint64_t>({data.size() - position_, goal.visits - progress_.visits, affordable});
    Visit visit;
    const auto visit_in_turn = [&](auto point_at) {
      const std::size_t made = each_mistake(rule, static_cast<std::size_t>(most), point_at, [&](const Visit& mistake) {
        visit = mistake;
        return false;
      });
      if (!visit.mistake) visit = look_at(rule, point_at(made - 1));
      return made;
    };
    const std::size_t count = sequence_.empty()
                                  ? visit_in_turn([from = position_](std::size_t k) { return from + k; })
                                  : visit_in_turn([&](std::size_t k) { return sequence_[position_ + k]; });
    position_ += count;
    progress_.visits += count;
    budget.spend(count * rule.visit_cost());
    act_on(rule, visit, budget);
    if (position_ == data.size() || (visit.mistake && order_ == Order::first)) end_epoch();
  }

  /// Scores every point, and corrects one of the mistakes.
  template <class Rule>
  void search(Rule& rule, Budget& budget) {
    std::optional<Visit> chosen;
    std::size_t mistakes = 0;
    each_mistake(rule, data_->size(), std::identity{}, [&](const Visit& visit) {
      // Keeping the m-th with chance 1/m picks evenly among them all.
      if (++mistakes == 1 || (order_ == Order::random ? random_.below(mistakes) == 0 : worse(rule, visit, *chosen))) {
        chosen = visit;
      }
      return true;
    });
    progress_.visits += data_->size();
    budget.spend(data_->size() * (rule.visit_cost() + 4));
    if (chosen) act_on(rule, *chosen, budget);
    end_epoch();
  }

  template <class Rule>
  void follow_picks(Rule& rule, Budget& budget) {
    if (position_ < picks_->size()) {
      ++progress_.visits;
      act_on(rule, look_at(rule, (*picks_)[position_++]), budget);
      if (position_ < picks_->size()) return;
    }
    progress_.stop = count_errors(rule, 1) == 0 ? Stop::converged : Stop::waiting;
  }

  /// Scores `count` points, and hands each mistake to `go_on` until that says no. Gives the number of visits made.
  /// Points are scored four at a time, which wastes a few scores after the last visit and changes none.
  template <class Rule, class PointAt, class GoOn>
  std::size_t each_mistake(const Rule& rule, std::size_t count, PointAt point_at, GoOn go_on) const {
    const auto y = data_->labels();
    std::size_t k = 0;
    for (; k + 4 <= count; k += 4) {
      const Four<std::size_t> points{point_at(k), point_at(k + 1), point_at(k + 2), point_at(k + 3)};
      const Four<double> scores = rule.four_scores(points);
      const auto wrong = [&](std::size_t m) { return is_mistake(y[points[m]], scores[m]); };
      if (!wrong(0) && !wrong(1) && !wrong(2) && !wrong(3)) continue;
      for (std::size_t m = 0; m < 4; ++m) {
        if (wrong(m) && !go_on(Visit{points[m], scores[m], true})) return k + m + 1;
      }
    }
    for (; k < count; ++k) {
      if (const Visit visit = look_at(rule, point_at(k)); visit.mistake && !go_on(visit)) return k + 1;
    }
    return count;
  }

  template <class Rule>
  [[nodiscard]] Visit look_at(const Rule& rule, std::size_t i) const {
    const double score = rule.score(i);
    return {i, score, is_mistake(data_->label(i), score)};
  }

  /// On a mistake, y·f(x) = −|f(x)|.
  template <class Rule>
  static bool worse(const Rule& rule, const Visit& a, const Visit& b) {
    const double difference = std::abs(a.score) - std::abs(b.score);
    if (std::abs(difference) >= rule.tie_width()) return difference > 0;
    return std::abs(rule.tie_score(a.point)) > std::abs(rule.tie_score(b.point));
  }

  template <class Rule>
  void act_on(Rule& rule, const Visit& visit, Budget& budget) {
    budget.spend(16);
    if (!visit.mistake) {
      clean_visit_ = visit;
      return;
    }
    clean_visit_.reset();
    correction_ = visit;
    clean_epoch_ = false;
    ++progress_.steps;
    rule.correct(visit.point, budget);
  }

  void end_epoch() {
    ++progress_.epochs;
    if (clean_epoch_) {
      progress_.stop = Stop::converged;
    } else if (progress_.epochs >= max_epochs_) {
      progress_.stop = Stop::cap;
    }
    position_ = 0;
    clean_epoch_ = true;
    random_.shuffle(sequence_);
  }

  SharedData data_;
  Order order_;
  std::uint64_t max_epochs_;
  Random random_;
  std::vector<std::uint32_t> sequence_;  ///< this epoch's shuffle
  std::shared_ptr<const Indices> picks_;
  std::size_t position_ = 0;
  bool clean_epoch_ = true;
  Progress progress_;
  Visit correction_;
  std::optional<Visit> clean_visit_;
};

}  // namespace novikoff
