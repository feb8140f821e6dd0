#include "workbench/run/run.hpp"

#include <algorithm>
#include <utility>

namespace novikoff {
namespace {

/// On many points even the least piece of a job overruns a slice. Past this much, the next job waits for another.
constexpr std::int64_t longest_overrun = 2'000'000;
/// A seek that takes less than this goes straight to its goal, with no metrics and no chart on the way.
constexpr std::uint64_t short_seek = 12'000'000;
/// SMO needs a few steps for each point where the problem suits it.
constexpr std::uint64_t struggling_steps = 20'000, struggling_steps_a_point = 50;

/// The ranges are those of every class, since one scaling serves all of their problems.
Task<ScaleCheck> check_scales(SharedData train, SharedData all_train, Training training) {
  ScaleCheck check = co_await ScaleCheck::of(train, training);
  const bool has_ranges = training.learner().step == StepKind::pair && training.kernel_in_use().type != KernelType::rbf;
  if (training.feature_map.scaling() || (has_ranges && !train->many_classes())) co_return check;
  SharedData mapped = train;
  if (train->many_classes()) mapped = co_await mapped_in_slices(training.feature_map, all_train);
  check.range_ratio = co_await range_ratio_of(*mapped);
  co_return check;
}

}  // namespace

Run::Run(Training fitted, const Analysis& analysis, const Goal& goal)
    : train_(analysis.train()),
      test_(analysis.test()),
      training_(std::move(fitted)),
      cap_(training_.learner().online() ? epoch_cap(*train_, training_, analysis.separation())
                                        : step_cap(*train_, training_)),
      timeline_(make_trainer(train_, training_, analysis.separation())),
      meter_(*train_, training_),
      fill_(analysis.fill()),
      scales_(check_scales(train_, analysis.all_train(), training_)),
      problems_(training_.learner().all_classes() && train_->many_classes() && !analysis.problems().empty()
                    ? analysis.problems()
                    : std::vector<BinaryProblem>(1)) {
  if (training_.learner().charts == Charts::objective_and_errors && train_->has_both_classes()) {
    Training soft = as_soft_margin(training_);
    soft.feature_map = {};  // the points have been through it
    optimum_job_.emplace(train_, soft);
  }
  if (analysis.separation().witness && Cycle::can_find(*train_, training_))
    cycle_search_ = Cycle::find(train_, training_);
  if (Budget uncounted(0); meter_.quick()) read_cursor(uncounted);
  timeline_.seek(goal);
}

void Run::read_cursor(Budget& budget) {
  if (!reading_ && behind_cursor()) {
    const Trainer& cursor = timeline_.cursor();
    reading_ = Reading{meter_.measure(cursor), {std::from_range, cursor.corrections()}};
  }
  if (reading_ && meter_.advance(reading_->metrics, budget)) show(*std::exchange(reading_, std::nullopt));
}

void Run::show(Reading reading) {
  metrics_ = std::move(reading.metrics).result();
  if (training_.learner().online()) least_margin_ = least_margin_of(*train_, metrics_.scores);
  if (metrics_.objective) total_slack_ = soft_margin_objective(*train_, {}, metrics_.scores, 1);
  Classifier classifier{.fill = fill_, .feature_map = training_.feature_map, .problems = problems_};
  if (training_.learner().all_classes()) classifier.classes = train_->classes();
  if (problems_.front().negative) {
    classifier.models = {model()};
  } else {
    for (const BinaryProblem& each : problems_)
      classifier.models.push_back(metrics_.snapshot.classes.after[each.positive]);
  }
  classifier_ = std::make_shared<const Classifier>(std::move(classifier));
  corrections_ = std::move(reading.corrections);
  test_confusion_ = {};
  unread_work_ = 0;
}

void Run::advance(Budget& budget) {
  // While the look-ahead run has a long way to go, the rest get a part of each slice, so that the chart grows as it
  // runs.
  Budget part(budget.left() / 3);
  while (std::min(budget.left(), part.left()) > -longest_overrun) {
    Budget& rest = timeline_.busy() ? part : budget;
    switch (next_job_) {
      case Job::cursor:
        move_cursor(budget);
        if (reading_ || !measured()) return;
        next_job_ = Job::table;
        break;
      case Job::table:
        scales_checked_ = scales_checked_ || scales_.advance(rest);
        score_test_points(rest);
        solve_for_optimum(rest);
        if (!timeline_.seeking()) recent_.advance(timeline_, train_->size(), rest);
        next_job_ = Job::chart;
        break;
      case Job::chart:
        if (!timeline_.seeking() || progress().steps > 0) curve_.advance(timeline_, meter_, rest);
        look_for_cycle(rest);
        next_job_ = Job::cursor;
        return;
    }
  }
}

/// On the way to a goal, the cursor is read only when moving it has cost as much as reading does.
void Run::move_cursor(Budget& budget) {
  const bool due = std::cmp_greater_equal(unread_work_, std::max(metrics_.cost(*train_), short_seek));
  if (reading_ || (timeline_.seeking() ? due : !meter_.quick())) read_cursor(budget);
  if (reading_) return;
  const std::int64_t given = budget.left();
  timeline_.advance(budget);
  unread_work_ += given - budget.left();
  if (!timeline_.seeking() && (meter_.quick() || budget.left() > -longest_overrun)) read_cursor(budget);
}

void Run::score_test_points(Budget& budget) {
  while (test_confusion_.total() < test_->size() && !budget.spent()) {
    const std::size_t i = test_confusion_.total();
    Vector scores;
    for (const Model& each : classifier_->models) scores.push_back(each.score(test_->point(i)));
    budget.spend(scores.size() * model().cost() + 20);
    const int label = test_->label(i);
    if (problems_.front().negative) {
      test_confusion_.count(label, scores[0]);
    } else {
      test_confusion_.count(label,
                            classifier_->decide_by(std::move(scores)).predicted == test_->class_of(i) ? label : -label);
    }
  }
}

void Run::solve_for_optimum(Budget& budget) {
  if (!optimum_job_ || budget.spent() || !optimum_job_->advance(budget)) return;
  optimum_ = optimum_job_->result();
  optimum_job_.reset();
}

void Run::look_for_cycle(Budget& budget) {
  if (!cycle_search_ || budget.spent() || !cycle_search_->advance(budget)) return;
  cycle_ = std::move(*cycle_search_).result();
  cycle_search_.reset();
}

bool Run::busy() const {
  return cycle_search_ || optimum_job_ || timeline_.busy() || reading_ || behind_cursor() ||
         test_confusion_.total() < test_->size() || !scales_checked_ || recent_.busy(timeline_) ||
         curve_.busy(timeline_);
}

std::optional<Confusion> Run::test_confusion() const {
  if (test_->empty() || test_confusion_.total() < test_->size()) return std::nullopt;
  return test_confusion_;
}

std::vector<Warning> Run::warnings() const {
  if (!scales_checked_) return {};
  std::vector<Warning> all = scales_.result().warnings(training_, progress().stop, metrics_.fit.errors);
  if (auto advice = advise_scaling(training_, scales_.result().range_ratio)) all.push_back(*std::move(advice));
  const bool could_be_direct =
      training_.learner().step == StepKind::pair && training_.kernel.linear() && training_.has_soft_margin();
  if (could_be_direct && progress().stop != Stop::cap &&
      timeline_.frontier().steps > struggling_steps + struggling_steps_a_point * train_->size()) {
    all.push_back({Warning::Kind::direct_solver});
  }
  if (progress().stop != Stop::converged && progress().stop != Stop::cap) return all;
  const Confusion& on_train = metrics_.confusion;
  const bool one_class =
      on_train.true_positive + on_train.false_positive == 0 || on_train.true_negative + on_train.false_negative == 0;
  // One against the rest, a class is predicted by the largest score, which may be below 0.
  if (one_class && train_->has_both_classes() && !train_->many_classes() && training_.is_svm()) {
    all.push_back({Warning::Kind::one_class});
  } else if (auto advice = advise_on_support(training_, model().support().size(), train_->size())) {
    all.push_back(*std::move(advice));
  }
  return all;
}

double Run::share_of_cap() const {
  const Progress& reached = timeline_.frontier();
  const double of_steps = static_cast<double>(reached.steps) / static_cast<double>(step_cap(*train_, training_));
  return std::max(of_steps, static_cast<double>(reached.epochs) / static_cast<double>(cap_));
}

}  // namespace novikoff
