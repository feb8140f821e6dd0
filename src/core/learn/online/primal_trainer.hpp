#pragma once

#include <algorithm>
#include <bit>

#include "core/learn/online/error_counter.hpp"
#include "core/learn/online/float32_prefilter.hpp"
#include "core/learn/online/observers.hpp"
#include "core/learn/online/rule.hpp"
#include "core/learn/online/schedule.hpp"
#include "core/model/losses.hpp"

namespace novikoff {

/// Runs an update rule on the weights themselves.
///
/// They are kept in units of η. From a zero start, η then cannot change which mistakes a perceptron makes, just as in
/// exact arithmetic.
template <UpdateRule Rule>
class PrimalTrainer final : public Trainer {
 public:
  /// The options have passed their `check`.
  PrimalTrainer(SharedData data, const PerceptronOptions& options, Keep keep = Keep::last, Rule rule = {})
      : data_(std::move(data)),
        schedule_(data_, options, trigger),
        rule_(rule),
        rate_(options.rate),
        bias_(options.bias),
        plane_(options.start_in_units_of_rate(data_->features())),
        before_(plane_),
        corrections_(data_->size()),
        observer_(observer_for(keep, data_, plane_, options)) {
    const Vector sizes = data_->magnitudes();
    if (keep == Keep::pocket && data_->size() >= ErrorCounter::least_points) counter_ = ErrorCounter::of(data_, sizes);
    Budget uncounted = Budget::unlimited();
    tell_observer(uncounted);
    const double size = norm(sizes);
    if (!scores_in_range(size, plane_, bias_)) schedule_.halt(Stop::range);
    if (mistake_driven) prefilter_ = Float32Prefilter::of(data_, size);
  }

  [[nodiscard]] std::unique_ptr<Trainer> clone() const override { return std::make_unique<PrimalTrainer>(*this); }
  void advance(const Goal& goal, Budget& budget) override { schedule_.advance(*this, goal, budget); }
  [[nodiscard]] const Progress& progress() const override { return schedule_.progress(); }
  [[nodiscard]] Vector scores() const override { return Model(plane_, rate_).scores(*data_); }
  [[nodiscard]] Point corrections() const override { return corrections_; }

  [[nodiscard]] Snapshot snapshot() const override {
    Snapshot now = schedule_.snapshot(rate_);
    now.before = Model(before_, rate_);
    now.working = Model(plane_, rate_);
    now.factor = factor_;
    now.squared_losses = squared_losses_;
    std::visit([&](const auto& observer) { observer.report(plane_, rate_, now); }, observer_);
    return now;
  }

  [[nodiscard]] std::size_t bytes() const override {
    const std::size_t for_each_point = std::holds_alternative<Tally>(observer_) ? 3 : 1;
    return sizeof(*this) + schedule_.bytes() +
           (4 * data_->features() + for_each_point * data_->size()) * sizeof(double);
  }

 private:
  friend class Schedule;

  static constexpr Trigger trigger = Rule::trigger;
  static constexpr bool mistake_driven = trigger == Trigger::mistake;

  [[nodiscard]] double score(std::size_t i) const { return plane_.score(data_->point(i)); }
  [[nodiscard]] double score_for_rule(double score) const { return mistake_driven ? score : rate_ * score; }
  [[nodiscard]] bool needs_update(double score, int y) const { return rule_.needs_update(score_for_rule(score), y); }
  [[nodiscard]] std::uint64_t visit_cost() const { return data_->features() + 4; }
  static constexpr double tie_width() { return 0; }
  [[nodiscard]] double tie_score(std::size_t i) const { return score(i); }

  [[nodiscard, gnu::always_inline]] Four<double> four_scores(const Four<std::size_t>& points) const {
    if (prefilter_ && prefilter_->has_weights()) {
      if (const auto scores = prefilter_->scores(points, plane_)) return *scores;
    }
    const Point w = plane_.w;
    const auto x = [&](std::size_t m) { return data_->point(0).data() + points[m] * w.size(); };
    const auto [low, high] = four_sums(w, {x(0), x(1), x(2), x(3)}, std::multiplies{});
    return std::bit_cast<Four<double>>(std::array{low + plane_.b, high + plane_.b});
  }

  /// A rule whose steps are bounded cannot take the weights out of range.
  [[nodiscard]] bool can_update(const Visit& visit) {
    if constexpr (Rule::text.diverged == nullptr) return true;
    Rule rule = rule_;
    trial_ = plane_;
    apply(rule, trial_, visit);
    return std::abs(trial_.b) <= largest_weight && norm(trial_.w) <= largest_weight;
  }

  double apply(Rule& rule, Plane& plane, const Visit& visit) const {
    const double factor =
        rule.update(plane, data_->point(visit.point), data_->label(visit.point), score_for_rule(visit.score));
    if (!bias_) plane.b = 0;
    return factor;
  }

  void update(const Visit& visit, Budget& budget) {
    for (std::size_t j = 0; j < plane_.w.size(); ++j) before_.w[j] = plane_.w[j];
    before_.b = plane_.b;
    factor_ = apply(rule_, plane_, visit);
    if (trigger == Trigger::margin)
      squared_losses_ += square(hinge_loss(data_->label(visit.point) * rate_ * visit.score));
    if (trigger != Trigger::every_visit || factor_ != 0) ++corrections_[visit.point];
    budget.spend(visit_cost());
    if (prefilter_) prefilter_->set_weights_if_it_pays(plane_.w, progress(), budget);
    if (!std::holds_alternative<LastWeights>(observer_)) tell_observer(budget);
  }

  void tell_observer(Budget& budget) {
    const auto count_errors = [&](std::size_t enough) {
      if (counter_) return counter_->count(plane_, enough, budget);
      budget.spend(data_->size() * visit_cost());
      return schedule_.count_errors(*this, enough);
    };
    const auto scores = [&] {
      if (std::ranges::all_of(plane_.w, [](double each) { return each == 0; })) return Vector(data_->size(), plane_.b);
      budget.spend(data_->size() * visit_cost());
      return Model(plane_).scores(*data_);
    };
    const WeightChange change{before_, plane_, progress(), schedule_.updated_point(), count_errors, scores};
    std::visit([&](auto& observer) { observer.observe(change); }, observer_);
  }

  SharedData data_;
  Schedule schedule_;
  Rule rule_;
  double rate_;
  bool bias_;
  Plane plane_, before_, trial_;
  double factor_ = 0, squared_losses_ = 0;
  Vector corrections_;
  Observer observer_;
  std::optional<Float32Prefilter> prefilter_;
  std::shared_ptr<ErrorCounter> counter_;  ///< shared by all copies
};

}  // namespace novikoff
