#pragma once

#include <algorithm>
#include <numeric>

#include "core/perceptron_options.hpp"
#include "core/random.hpp"
#include "core/trainer.hpp"

namespace novikoff {

/// Takes a perceptron through the points in one of the six orders, until a pass is clean or the cap is met.
///
/// The primal and the dual form share it, as a `Rule` with:
///   score(i)            f(xᵢ) in units of η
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
    std::size_t count = 0;
    while (count < most && !visit.mistake) {
      const std::size_t i = sequence_.empty() ? position_ + count : sequence_[position_ + count];
      visit = look_at(rule, i);
      ++count;
    }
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
    for (std::size_t i = 0; i < data_->size(); ++i) {
      const Visit visit = look_at(rule, i);
      if (!visit.mistake) continue;
      // Keeping the m-th with chance 1/m picks evenly among them all.
      if (++mistakes == 1 || (order_ == Order::random ? random_.below(mistakes) == 0 : worse(rule, visit, *chosen))) {
        chosen = visit;
      }
    }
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
    progress_.stop = Stop::converged;
    for (std::size_t i = 0; i < data_->size(); ++i) {
      if (look_at(rule, i).mistake) progress_.stop = Stop::waiting;
    }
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
