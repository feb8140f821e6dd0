#pragma once

#include <algorithm>
#include <functional>
#include <numeric>

#include "core/learn/online/options.hpp"
#include "core/learn/online/rule.hpp"
#include "core/learn/trainer.hpp"
#include "core/numeric/products.hpp"
#include "core/numeric/random.hpp"

namespace novikoff {

/// Takes an online learner through the points in one of the six orders, until a pass makes no update or the cap is met.
///
/// The primal, the dual and the multi-class trainer share it. Each has these members, with scores in units of η:
///   trigger                     which visits cause an update
///   score(i)                    f(xᵢ)
///   four_scores(points)         the same for four; where mistakes trigger, a right point needs only its sign
///   needs_update(score, y)
///   can_update(visit)           false if the update would leave the range of doubles
///   update(visit, budget)
///   visit_cost()                the work of one score
///   tie_width(), tie_score(i)   scores closer than this width are compared by `tie_score` instead
class Schedule {
 public:
  Schedule(SharedData data, const PerceptronOptions& options, Trigger trigger = Trigger::mistake)
      : data_(std::move(data)),
        order_(options.order),
        draws_points_(order_ == Order::random && trigger == Trigger::every_visit),
        max_epochs_(options.max_epochs.value_or(short_epoch_cap)),
        max_updates_(options.max_updates.value_or(Goal::never)),
        random_(options.seed, Random::Stream::order) {
    if (order_ == Order::manual) picks_ = std::make_shared<const Indices>(options.picks);
    const bool rotated = order_ == Order::cyclic && options.first_point > 0 && !data_->empty();
    if (order_ != Order::shuffled && !draws_points_ && !rotated) return;
    sequence_.resize(data_->size());
    std::iota(sequence_.begin(), sequence_.end(), 0U);
    // A fold or a binary problem may have fewer points than the one that was named.
    if (rotated)
      std::ranges::rotate(sequence_,
                          std::next(sequence_.begin(), static_cast<int>(options.first_point % data_->size())));
    draw_sequence();
  }

  template <class Online>
  void advance(Online& learner, const Goal& goal, Budget& budget) {
    while (!goal.met(progress_) && !budget.spent()) {
      switch (order_) {
        case Order::cyclic:
        case Order::first:
        case Order::shuffled: walk(learner, goal, budget); break;
        case Order::random:
          Online::trigger == Trigger::every_visit ? walk(learner, goal, budget) : search(learner, budget);
          break;
        case Order::worst: search(learner, budget); break;
        case Order::manual: follow_picks(learner, budget); break;
      }
    }
  }

  /// The points that are wrong now, counted no further than `enough`.
  template <class Online>
  [[nodiscard]] std::size_t count_errors(const Online& learner, std::size_t enough) const {
    return count(learner, Wanted::mistakes, enough);
  }

  void halt(Stop reason) { progress_.stop = reason; }
  [[nodiscard]] const Progress& progress() const { return progress_; }
  /// The point of the latest step, if there has been one.
  [[nodiscard]] std::size_t updated_point() const { return last_update_.point; }
  [[nodiscard]] std::size_t bytes() const { return sequence_.size() * sizeof(std::uint32_t); }

  /// The counts and events, with scores taken out of units of η.
  [[nodiscard]] Snapshot snapshot(double rate) const {
    Snapshot result;
    result.progress = progress_;
    if (progress_.steps > 0) result.step = Visit{last_update_.point, rate * last_update_.score, last_update_.mistake};
    if (clean_visit_) result.visit = Visit{clean_visit_->point, rate * clean_visit_->score, false};
    return result;
  }

 private:
  enum class Wanted : std::uint8_t { updates, mistakes };

  /// What the orders that search are looking for.
  template <class Online>
  static constexpr Wanted sought = Online::trigger == Trigger::residual ? Wanted::mistakes : Wanted::updates;

  template <class Online>
  [[nodiscard]] std::size_t count(const Online& learner, Wanted wanted, std::size_t enough) const {
    std::size_t found = 0;
    scan(learner, wanted, data_->size(), std::identity{}, [&](const Visit& /*each*/) { return ++found < enough; });
    return found;
  }

  /// Visits points in turn, up to and including the next update.
  template <class Online>
  void walk(Online& learner, const Goal& goal, Budget& budget) {
    const Dataset& data = *data_;
    const auto affordable = static_cast<std::uint64_t>(budget.left()) / learner.visit_cost() + 1;
    const auto most = std::min<std::uint64_t>({data.size() - position_, goal.visits - progress_.visits, affordable});
    const Wanted wanted = order_ == Order::first ? sought<Online> : Wanted::updates;
    Visit visit;
    bool found = false;
    const auto visit_in_turn = [&](auto point_at) {
      const std::size_t made = scan(learner, wanted, static_cast<std::size_t>(most), point_at, [&](const Visit& each) {
        visit = each;
        found = true;
        return false;
      });
      if (!found) visit = look_at(learner, point_at(made - 1));
      return made;
    };
    const std::size_t visited = sequence_.empty()
                                    ? visit_in_turn([from = position_](std::size_t k) { return from + k; })
                                    : visit_in_turn([&](std::size_t k) { return sequence_[position_ + k]; });
    position_ += visited;
    progress_.visits += visited;
    budget.spend(visited * learner.visit_cost());
    act_on(learner, visit, found, budget);
    if (position_ == data.size() || (found && order_ == Order::first)) end_epoch();
  }

  /// Scores every point, and updates on one of those that are sought.
  template <class Online>
  void search(Online& learner, Budget& budget) {
    std::optional<Visit> chosen;
    std::size_t found = 0;
    scan(learner, sought<Online>, data_->size(), std::identity{}, [&](const Visit& visit) {
      // Keeping the m-th with chance 1/m picks evenly among them all.
      if (++found == 1 || (order_ == Order::random ? random_.below(found) == 0 : worse(learner, visit, *chosen))) {
        chosen = visit;
      }
      return true;
    });
    progress_.visits += data_->size();
    budget.spend(data_->size() * (learner.visit_cost() + 4));
    if (chosen) act_on(learner, *chosen, true, budget);
    end_epoch();
  }

  template <class Online>
  void follow_picks(Online& learner, Budget& budget) {
    if (position_ < picks_->size()) {
      ++progress_.visits;
      const Visit visit = look_at(learner, (*picks_)[position_++]);
      act_on(learner, visit, learner.needs_update(visit.score, data_->label(visit.point)), budget);
      if (position_ < picks_->size() || progress_.stop != Stop::running) return;
    }
    progress_.stop = count(learner, sought<Online>, 1) == 0 ? Stop::converged : Stop::waiting;
  }

  /// Scores `most` points, and hands each wanted one to `go_on` until that says no. Gives the number of visits made.
  /// Points are scored four at a time, which wastes a few scores after the last visit and changes none.
  template <class Online, class PointAt, class GoOn>
  std::size_t scan(const Online& learner, Wanted wanted, std::size_t most, PointAt point_at, GoOn go_on) const {
    const auto y = data_->labels();
    const auto is_wanted = [&](std::size_t i, double score) {
      return Online::trigger == Trigger::mistake || wanted == Wanted::updates ? learner.needs_update(score, y[i])
                                                                              : is_mistake(y[i], score);
    };
    std::size_t k = 0;
    for (; k + 4 <= most; k += 4) {
      const Four<std::size_t> points{point_at(k), point_at(k + 1), point_at(k + 2), point_at(k + 3)};
      const Four<double> scores = learner.four_scores(points);
      const auto hit = [&](std::size_t m) { return is_wanted(points[m], scores[m]); };
      if (!hit(0) && !hit(1) && !hit(2) && !hit(3)) continue;
      for (std::size_t m = 0; m < 4; ++m) {
        if (hit(m) && !go_on(Visit{points[m], scores[m], is_mistake(y[points[m]], scores[m])})) return k + m + 1;
      }
    }
    for (; k < most; ++k) {
      const Visit visit = look_at(learner, point_at(k));
      if (is_wanted(visit.point, visit.score) && !go_on(visit)) return k + 1;
    }
    return most;
  }

  template <class Online>
  [[nodiscard]] Visit look_at(const Online& learner, std::size_t i) const {
    const double score = learner.score(i);
    return {i, score, is_mistake(data_->label(i), score)};
  }

  /// `a` has the smaller y·f(x).
  template <class Online>
  [[nodiscard]] bool worse(const Online& learner, const Visit& a, const Visit& b) const {
    const int y_a = data_->label(a.point);
    const int y_b = data_->label(b.point);
    const double difference = y_b * b.score - y_a * a.score;
    if (std::abs(difference) >= learner.tie_width()) return difference > 0;
    return y_a * learner.tie_score(a.point) < y_b * learner.tie_score(b.point);
  }

  template <class Online>
  void act_on(Online& learner, const Visit& visit, bool updates, Budget& budget) {
    budget.spend(16);
    if (!updates) {
      clean_visit_ = visit;
      return;
    }
    clean_visit_.reset();
    if (!learner.can_update(visit)) {
      progress_.stop = Stop::range;
      return;
    }
    last_update_ = visit;
    clean_epoch_ = false;
    ++progress_.steps;
    if (visit.mistake) ++progress_.mistakes;
    learner.update(visit, budget);
    if (progress_.steps >= max_updates_) progress_.stop = Stop::cap;
  }

  void end_epoch() {
    if (progress_.stop != Stop::running) return;
    ++progress_.epochs;
    if (clean_epoch_) {
      progress_.stop = Stop::converged;
    } else if (progress_.epochs >= max_epochs_) {
      progress_.stop = Stop::cap;
    }
    position_ = 0;
    clean_epoch_ = true;
    draw_sequence();
  }

  void draw_sequence() {
    if (order_ == Order::shuffled) random_.shuffle(sequence_);
    if (!draws_points_) return;
    for (std::uint32_t& point : sequence_) point = static_cast<std::uint32_t>(random_.below(sequence_.size()));
  }

  SharedData data_;
  Order order_;
  bool draws_points_;  ///< with replacement
  std::uint64_t max_epochs_, max_updates_;
  Random random_;
  std::vector<std::uint32_t> sequence_;  ///< this epoch's points, unless they come in turn from the first
  std::shared_ptr<const Indices> picks_;
  std::size_t position_ = 0;
  bool clean_epoch_ = true;
  Progress progress_;
  Visit last_update_;
  std::optional<Visit> clean_visit_;
};

}  // namespace novikoff
