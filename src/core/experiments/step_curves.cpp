#include "core/experiments/step_curves.hpp"

#include <algorithm>

#include "core/classify/classifier_job.hpp"
#include "core/data/missing.hpp"
#include "core/data/target.hpp"
#include "core/learn/online/observers.hpp"
#include "core/model/metrics.hpp"
#include "core/numeric/slices.hpp"

namespace novikoff {

struct StepCurves::State {
  ExperimentData data;  ///< once it has begun, the points that the run sees: filled, mapped, and of one problem
  Training training;
  StepCurveOptions options;
  std::optional<BinaryProblem> problem;
  TestedOn tested_on = TestedOn::nothing;
  std::vector<Series> series;
  std::vector<std::uint64_t> steps;
  Progress end;
  std::uint64_t last_step = 0;
  double share_done = 0;
  std::optional<Message> fault;
};

namespace {

using State = StepCurves::State;

/// In a Budget's units: a few seconds.
constexpr std::uint64_t work_of_votes = 10'000'000'000;
/// Of the work, for finding where the run ends.
constexpr double share_of_first_run = 0.1;

bool is_perceptron(const Training& training) { return training.learner().theorem == Theorem::novikoff; }

/// A vote on some points, kept up to date as the run goes, so that an update costs one score for each point.
class RunningVote {
 public:
  RunningVote(SharedData points, const Model& start) : points_(std::move(points)), scores_(start.scores(*points_)) {
    count({});
  }

  /// `train` has the point that has just caused an update.
  void follow(const Snapshot& now, const Dataset& train, bool bias) {
    const Kernel& kernel = now.working.kernel();
    if (kernel.linear()) {
      scores_ = now.working.scores(*points_);
    } else {
      const std::size_t i = std::get<Visit>(now.step).point;
      Vector row(scores_.size());
      kernel.against(train.point(i), points_->rows(0, points_->size()), row);
      for (std::size_t k = 0; k < row.size(); ++k) scores_[k] += train.label(i) * (row[k] + (bias ? 1 : 0));
    }
    count(now.progress);
  }

  [[nodiscard]] double error(std::uint64_t visits) const {
    const Confusion found = Confusion::of(*points_, votes_.total(visits));
    return static_cast<double>(found.total() - found.correct()) / static_cast<double>(found.total());
  }

 private:
  void count(const Progress& progress) {
    Vector signs = scores_;
    for (double& score : signs) score = sign(score);
    votes_.change(std::move(signs), progress);
  }

  SharedData points_;
  Vector scores_;
  SumOverVisits votes_;
};

/// Every step if there is room. Otherwise half are evenly spaced, and half are so on a logarithmic axis.
std::vector<std::uint64_t> steps_to_measure(std::uint64_t last, std::size_t samples) {
  if (last == 0) return {0};
  const auto even = static_cast<std::size_t>(last <= samples ? last : samples - samples / 2);
  const std::size_t geometric = last <= samples ? 0 : samples / 2;
  std::vector<std::uint64_t> steps;
  for (std::size_t i = 1; i <= even; ++i) steps.push_back(last * i / even);
  for (std::size_t i = 0; i < geometric; ++i) {
    const double power = static_cast<double>(i) / static_cast<double>(geometric);
    steps.push_back(static_cast<std::uint64_t>(std::round(std::pow(static_cast<double>(last), power))));
  }
  std::ranges::sort(steps);
  steps.erase(std::ranges::unique(steps).begin(), steps.end());
  return steps;
}

/// Fits the filling and the scaling on the training points, as a classifier does, and takes all points through them.
void prepare_curve_points(State& state) {
  auto& [train, test, recipe] = state.data;
  if (state.tested_on == TestedOn::fresh_points) test = share(generate_test_points(*recipe, state.options.test_points));
  const Vector fill = train->allows_missing() ? means_of_known(*train) : Vector();
  state.training = fitted(state.training, with_missing_filled(train, fill));
  const FeatureMap map = std::exchange(state.training.feature_map, {});
  const bool whole = state.training.learner().all_classes();
  const BinaryProblem problem = state.problem.value_or(binary_problems(*train, state.training.strategy()).front());
  for (SharedData* points : {&train, &test}) {
    if (!*points) continue;
    *points = map.applied(with_missing_filled(*points, fill));
    if (!whole) *points = problem.points(*points);
  }
  if (!state.data.has_test()) state.tested_on = TestedOn::nothing;
  const Indices& picks = state.training.perceptron.picks;
  if (std::ranges::any_of(picks, [&](std::size_t i) { return i >= state.data.train->size(); })) {
    state.training = without_picks(state.training);
  }
}

/// Runs the learner under its usual caps, and gives what its trainer needs to make that run again.
Task<Separation> find_curve_end(State& state) {
  TrainingJob job(state.data.train, state.training);
  co_await in_slices([&](Budget& budget) {
    state.share_done = std::max(state.share_done, share_of_first_run * job.share_done());
    return job.advance(budget);
  });
  Trained trained = job.result();
  if (state.training.learner().exact() && trained.end.progress.stop == Stop::converged) {
    const auto search = make_trainer(state.data.train, state.training, trained.separation);
    co_await run_in_slices(*search);
    trained.end.progress = search->progress();
  }
  state.end = trained.end.progress;
  co_return std::move(trained.separation);
}

/// The settings whose own model is this predictor. The vote follows the last weights.
Training training_of(const State& state, Predictor predictor) {
  Training training = state.training;
  if (training.learner().online()) training.perceptron.max_epochs = state.end.epochs + 1;
  if (predictor == Predictor::own) return training;
  if (!training.has_start()) training.perceptron.start = Start::zero;
  training.kernel = training.kernel_in_use();
  training = as_perceptron(training);
  training.averages_with_kernel = true;
  if (predictor == Predictor::pocket) training.algorithm = Algorithm::pocket;
  if (predictor == Predictor::average) training.algorithm = Algorithm::averaged;
  return training;
}

Classifier classifier_of(const Snapshot& now, const Dataset& train) {
  if (now.classes.after.empty() || !train.many_classes())
    return {.problems = {BinaryProblem()}, .models = {now.model()}};
  Classifier classifier{.classes = train.classes(), .problems = binary_problems(train, Multiclass::one_vs_rest)};
  for (const BinaryProblem& problem : classifier.problems)
    classifier.models.push_back(now.classes.after[problem.positive]);
  return classifier;
}

/// The runs behind the curves, which go in step.
struct CurveRuns {
  std::vector<std::unique_ptr<Trainer>> trainers;  ///< for each series but the vote, which is the last
  std::vector<RunningVote> votes;                  ///< on the training points, and on any test points
  std::uint64_t cost_of_votes = 0;                 ///< at each step

  CurveRuns(const State& state, const Separation& separation) {
    const auto& [train, test, recipe] = state.data;
    for (const auto& series : state.series) {
      if (series.predictor == Predictor::vote) continue;
      trainers.push_back(make_trainer(train, training_of(state, series.predictor), separation));
    }
    if (!is_perceptron(state.training)) return;
    const Model start = trainers.front()->snapshot().working;
    votes.emplace_back(train, start);
    if (state.data.has_test()) votes.emplace_back(test, start);
    const std::uint64_t points = 2 * train->size() + (state.data.has_test() ? test->size() : 0);
    cost_of_votes = 2000 + points * (train->features() + (start.kernel().linear() ? 8 : 24));
  }
};

Task<> follow_votes(State& state, CurveRuns& runs, std::uint64_t step) {
  Trainer& perceptron = *runs.trainers.front();
  while (!runs.votes.empty() && !Goal{.steps = step}.met(perceptron.progress())) {
    co_await run_in_slices(perceptron, {.steps = perceptron.progress().steps + 1});
    const Snapshot now = perceptron.snapshot();
    for (RunningVote& vote : runs.votes) vote.follow(now, *state.data.train, state.training.perceptron.bias);
    co_yield runs.cost_of_votes;
  }
}

Task<> measure_curves_at(State& state, CurveRuns& runs, std::uint64_t step) {
  // The visits after the last update still count in an average and a vote.
  const Goal to_end = state.training.learner().online() ? Goal{.visits = state.end.visits} : Goal{};
  const Goal goal = step == state.end.steps ? to_end : Goal{.steps = step};
  co_await follow_votes(state, runs, step);
  Vector on_train;
  Vector on_test;
  for (const auto& trainer : runs.trainers) {
    co_await run_in_slices(*trainer, goal);
    const Classifier classifier = classifier_of(trainer->snapshot(), *state.data.train);
    on_train.push_back(co_await error_share(classifier, *state.data.train));
    if (state.data.has_test()) on_test.push_back(co_await error_share(classifier, *state.data.test));
  }
  const std::uint64_t visits = runs.trainers.front()->progress().visits;
  if (!runs.votes.empty()) on_train.push_back(runs.votes[0].error(visits));
  if (runs.votes.size() > 1) on_test.push_back(runs.votes[1].error(visits));
  // All at once, so that the lists are always of one length.
  state.steps.push_back(step);
  for (std::size_t s = 0; s < state.series.size(); ++s) {
    state.series[s].training_error.push_back(on_train[s]);
    if (!on_test.empty()) state.series[s].test_error.push_back(on_test[s]);
  }
}

Task<> trace_step_curves(State& state) {
  prepare_curve_points(state);
  const Separation separation = co_await find_curve_end(state);
  if (state.end.stop == Stop::not_separable) {
    state.fault = Message("There is no hard margin on these points, so there are no steps to follow.");
    co_return;
  }
  CurveRuns runs(state, separation);
  state.last_step = state.end.steps;
  if (!runs.votes.empty() && !state.training.perceptron.max_epochs) {
    state.last_step = std::min(state.last_step, std::max<std::uint64_t>(1, work_of_votes / runs.cost_of_votes));
  }
  for (const std::uint64_t step : steps_to_measure(state.last_step, state.options.samples)) {
    co_await measure_curves_at(state, runs, step);
    const double share = static_cast<double>(step + 1) / static_cast<double>(state.last_step + 1);
    state.share_done = 1 - (1 - share_of_first_run) * (1 - share);
  }
}

}  // namespace

Result<void> StepCurves::check(const ExperimentData& data, const Training& training, const StepCurveOptions& options) {
  return options.check().and_then([&] { return data.check(training); });
}

StepCurves::StepCurves(ExperimentData data, Training training, const StepCurveOptions& options,
                       std::optional<BinaryProblem> problem)
    : state_(std::make_shared<State>(std::move(data), std::move(training), options, problem)),
      task_(trace_step_curves(*state_)) {
  State& state = *state_;
  if (state.data.recipe) state.tested_on = TestedOn::fresh_points;
  if (state.data.has_test()) state.tested_on = TestedOn::test_points;
  if (!is_perceptron(state.training)) {
    state.series = {{Predictor::own}};
    return;
  }
  state.series = {{Predictor::last}, {Predictor::pocket}, {Predictor::average}, {Predictor::vote}};
  if (!state.training.kernel_in_use().linear()) state.series.erase(state.series.begin() + 1);
}

double StepCurves::share_done() const { return state_->share_done; }
const std::optional<Message>& StepCurves::fault() const { return state_->fault; }
const StepCurveOptions& StepCurves::options() const { return state_->options; }
TestedOn StepCurves::tested_on() const { return state_->tested_on; }
const std::vector<std::uint64_t>& StepCurves::steps() const { return state_->steps; }
const std::vector<StepCurves::Series>& StepCurves::series() const { return state_->series; }
const Progress& StepCurves::end() const { return state_->end; }
std::uint64_t StepCurves::last_step() const { return state_->last_step; }

}  // namespace novikoff
