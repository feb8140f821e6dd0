#include "core/experiments/repeat.hpp"

#include <algorithm>

#include "core/experiments/disagreement.hpp"
#include "core/experiments/shuffles.hpp"
#include "core/experiments/trial_caps.hpp"
#include "core/numeric/random.hpp"
#include "core/numeric/slices.hpp"
#include "core/sharing/archive.hpp"

namespace novikoff {

struct Repeat::State {
  ExperimentData data;
  std::vector<Training> learners;
  RepeatOptions options;
  std::optional<std::size_t> subset;
  double share_of_work = 1;
  TestedOn tested_on = TestedOn::nothing;
  bool prepared = false;  ///< the caps are chosen. Every copy of the work does that first, on the first trial's points.
  std::array<std::optional<std::uint64_t>, 2> caps;
  std::array<std::optional<TrialRun>, 2> unvarying;  ///< an SVM on the same points has the same answer
  std::vector<Trial> outcomes;                       ///< by trial. One whose points could not be drawn has no runs.
  std::vector<Trial> trials;
  std::optional<Message> fault;

  Trial& outcome(std::size_t trial) {
    if (trial >= outcomes.size()) outcomes.resize(trial + 1);
    return outcomes[trial];
  }
  [[nodiscard]] bool fresh_data() const { return options.fresh == Fresh::data; }
  [[nodiscard]] std::size_t training_size() const {
    return fresh_data() ? data.recipe->points : subset.value_or(data.train->size());
  }
  [[nodiscard]] std::size_t test_size() const {
    if (tested_on == TestedOn::test_points) return data.test->size();
    if (tested_on == TestedOn::unused_points) return data.train->size() - *subset;
    return tested_on == TestedOn::fresh_points ? options.test_points : 0;
  }
  [[nodiscard]] Training training_for(std::size_t learner, std::uint32_t seed) const;
};

Training Repeat::State::training_for(std::size_t learner, std::uint32_t seed) const {
  Training training = without_picks(learners[learner]);
  if (!training.learner().online()) return training;
  PerceptronOptions& own = training.perceptron;
  if (!fresh_data() && !subset) {
    const bool random = own.order == Order::random;
    training = shuffled(training, training.feature_map.dimensions(data.train->features()), seed);
    if (random) own.order = Order::random;
  }
  own.seed = seed;
  own.first_point %= training_size();
  if (caps[learner]) own.max_epochs = caps[learner];
  return training;
}

namespace {

using State = Repeat::State;

/// One trial's points.
struct TrialPoints {
  std::uint32_t seed = 0;
  SharedData train, test;
  std::optional<Target> target;  ///< if the area is the test
};

Recipe with_seed(Recipe recipe, std::uint32_t seed) {
  recipe.seed = seed;
  return recipe;
}

bool is_flat(const Training& training) {
  return training.kernel_in_use().linear() && training.feature_map.formulas().empty() && !training.learner().kept.votes;
}

TestedOn choose_test(const State& state) {
  if (!state.fresh_data() && state.data.has_test()) return TestedOn::test_points;
  const std::optional<Recipe>& recipe = state.data.recipe;
  if (!recipe) return state.subset ? TestedOn::unused_points : TestedOn::nothing;
  const std::optional<Target> target = target_of(*recipe);
  return target && target->uniform && std::ranges::all_of(state.learners, is_flat) ? TestedOn::area
                                                                                   : TestedOn::fresh_points;
}

/// A seeded order of the points that begins with one of each class.
Indices order_for_subsets(const Dataset& data, std::uint32_t seed) {
  Indices order = data.complement({});
  Random(seed, Random::Stream::split).shuffle(order);
  std::vector<bool> seen(data.classes());
  std::size_t classes = 0;
  for (std::size_t& i : order) {
    if (seen[data.class_of(i)]) continue;
    seen[data.class_of(i)] = true;
    std::swap(i, order[classes++]);
  }
  return order;
}

/// Noise can leave one class among few points. Such data is drawn again, with a seed far from those of other trials.
Result<TrialPoints> generate_points(const Recipe& recipe, std::uint32_t seed) {
  for (int attempt = 0; attempt < 100; ++attempt, seed += 2'654'435'761U) {
    Dataset data = generate(with_seed(recipe, seed));
    if (data.has_both_classes()) return TrialPoints{seed, share(std::move(data))};
  }
  return fail(ErrorCode::data, "The generated points are all of one class. Use more points, or less noise.");
}

Result<TrialPoints> draw_points(const State& state, std::size_t trial) {
  const auto& [train, test, given] = state.data;
  const std::uint32_t seed = (state.options.seed - 1) * most_trials + static_cast<std::uint32_t>(trial) + 1;
  Result<TrialPoints> points = state.fresh_data() ? generate_points(*given, seed) : TrialPoints{seed, train, test};
  if (!points) return points;
  for (std::size_t learner = 0; learner < state.learners.size() && state.fresh_data(); ++learner) {
    const auto valid = state.learners[learner].feature_map.check(*points->train);
    if (!valid) return std::unexpected(valid.error());
  }
  if (state.subset) {
    Indices chosen = order_for_subsets(*train, seed);
    chosen.resize(*state.subset);
    points->train = share(train->subset(chosen));
    if (state.tested_on == TestedOn::unused_points) points->test = share(train->subset(train->complement(chosen)));
  }
  if (!given || state.tested_on == TestedOn::test_points) return points;
  const Recipe recipe = state.fresh_data() ? with_seed(*given, points->seed) : *given;
  if (state.tested_on == TestedOn::area) {
    points->target = target_of(recipe);
  } else {
    points->test = share(generate_test_points(recipe, state.options.test_points));
  }
  return points;
}

Task<TrainedClassifier> train_in_trial(const State& state, const TrialPoints& points, std::size_t learner) {
  ClassifierJob job(points.train, state.training_for(learner, points.seed));
  co_await in_slices([&](Budget& budget) { return job.advance(budget); });
  co_yield 10'000;
  co_return job.result();
}

/// The counts, which need no scoring.
TrialRun counts_of(const TrainedClassifier& trained, const Dataset& train) {
  const Training& training = trained.fitted;
  const Learner& learner = training.learner();
  double steps = 0;
  double mistakes = 0;
  for (const Trained& run : own_runs(trained)) {
    steps += static_cast<double>(run.end.progress.steps);
    mistakes += static_cast<double>(run.end.progress.mistakes);
  }
  TrialRun result{trained.stop()};
  if (!learner.opens_solved()) result[Measure::updates] = steps;
  if (learner.online()) result[Measure::mistakes] = mistakes;
  if (training.has_alpha())
    result[Measure::support_vectors] = static_cast<double>(trained.support_vectors(train).size());
  return result;
}

Task<TrialRun> measure_trial(const State& state, const TrialPoints& points, const TrainedClassifier& trained) {
  if (trained.stop() == Stop::not_separable) co_return TrialRun{Stop::not_separable};
  const Classifier& classifier = trained.classifier;
  TrialRun run = counts_of(trained, *points.train);
  run[Measure::training_error] = co_await error_share(classifier, *points.train);
  if (state.tested_on == TestedOn::area) {
    const std::optional<Plane> plane = plane_in_x(classifier.models.front(), classifier.feature_map);
    run[Measure::test_error] = Disagreement::of(*points.target, *plane).error;
  } else if (state.tested_on != TestedOn::nothing) {
    run[Measure::test_error] = co_await error_share(classifier, *points.test);
  }
  co_return run;
}

Task<> choose_trial_caps(State& state, const TrialPoints& points) {
  std::uint64_t least = Goal::never;
  decltype(state.caps) caps;
  for (std::size_t learner = 0; learner < state.learners.size(); ++learner) {
    const Training& training = state.learners[learner];
    if (!training.learner().online() || training.perceptron.max_epochs) continue;
    const TrainedClassifier first = co_await train_in_trial(state, points, learner);
    caps[learner] = trial_cap(first, *points.train, state.test_size(), state.options.trials / state.share_of_work);
    least = std::min(least, caps[learner].value_or(least));
  }
  for (auto& cap : caps) {
    if (cap) cap = least;
  }
  state.caps = caps;
}

Task<> run_trial(State& state, std::size_t number) {
  if (!state.prepared) {
    const Result<TrialPoints> first = draw_points(state, 0);
    if (!first) co_return;
    co_await choose_trial_caps(state, *first);
    state.prepared = true;
  }
  const Result<TrialPoints> points = draw_points(state, number);
  if (!points) co_return;
  co_yield 100 * std::uint64_t{state.training_size() + state.test_size()};
  Trial trial{points->seed};
  for (std::size_t learner = 0; learner < state.learners.size(); ++learner) {
    if (state.unvarying[learner]) {
      trial.runs.push_back(*state.unvarying[learner]);
      continue;
    }
    const TrainedClassifier trained = co_await train_in_trial(state, *points, learner);
    trial.runs.push_back(co_await measure_trial(state, *points, trained));
    if (!state.fresh_data() && !state.subset && !state.learners[learner].learner().online()) {
      state.unvarying[learner] = trial.runs.back();
    }
  }
  state.outcome(number) = std::move(trial);
}

}  // namespace

Result<void> check_trial_learners(const ExperimentData& data, std::span<const Training> learners, bool fresh_data) {
  if (learners.empty() || learners.size() > 2)
    return fail(ErrorCode::option, "An experiment takes one or two learners.");
  ExperimentData sample = data;
  if (fresh_data) {
    if (!data.recipe) return fail(ErrorCode::data, "Fresh data needs points that are generated.");
    if (auto valid = data.recipe->check(); !valid) return valid;
    const Result<TrialPoints> points = generate_points(*data.recipe, data.recipe->seed);
    if (!points) return std::unexpected(points.error());
    sample = {points->train};
  }
  for (const Training& given : learners) {
    Training training = without_picks(given);
    training.perceptron.first_point = 0;
    if (auto valid = sample.check(training); !valid) return valid;
  }
  return {};
}

Result<void> Repeat::check(const ExperimentData& data, std::span<const Training> learners,
                           const RepeatOptions& options) {
  if (auto valid = options.check(); !valid) return valid;
  if (auto valid = check_trial_learners(data, learners, options.fresh == Fresh::data); !valid) return valid;
  if (options.fresh == Fresh::orders && std::ranges::all_of(learners, &Training::is_svm)) {
    return fail(ErrorCode::option,
                "An SVM's answer does not depend on the order, so fresh orders need another learner.");
  }
  return {};
}

Repeat::Repeat(ExperimentData data, std::vector<Training> learners, const RepeatOptions& options,
               std::optional<std::size_t> subset, double share_of_work)
    : state_(std::make_shared<State>(std::move(data), std::move(learners), options, subset, share_of_work)) {
  state_->tested_on = choose_test(*state_);
  divide(options.trials, 1);  // so that the caps are known here before any trial is
}

bool Repeat::work_on(std::size_t part, Budget& budget) {
  if (!trial_) trial_.emplace(run_trial(*state_, part));
  return trial_->advance(budget);
}

bool Repeat::combine(std::size_t part) {
  if (state_->outcome(part).runs.empty()) {
    state_->fault = draw_points(*state_, part).error().translatable;
    return false;
  }
  state_->trials.push_back(std::move(state_->outcome(part)));
  return true;
}

void Repeat::describe(Archive& archive) const {
  archive.put(Kind::repeat, learners(), options(), state_->subset, state_->share_of_work, data());
}

void Repeat::transfer(std::size_t part, Archive& archive) {
  auto& [seed, runs] = state_->outcome(part);
  archive(seed, runs);
  if (!archive.reading()) state_->outcome(part) = {};
}

DividedWork::Size Repeat::size() const {
  const auto& [train, test, recipe] = data();
  const std::size_t features = train ? train->features() : 2;
  Size most{std::max(state_->training_size(), train ? train->size() : 0) + state_->test_size(), features};
  for (const Training& each : learners())
    most.features = std::max(most.features, each.feature_map.dimensions(features));
  return most;
}

const std::optional<Message>& Repeat::fault() const { return state_->fault; }
const RepeatOptions& Repeat::options() const { return state_->options; }
const ExperimentData& Repeat::data() const { return state_->data; }
const std::vector<Training>& Repeat::learners() const { return state_->learners; }
TestedOn Repeat::tested_on() const { return state_->tested_on; }
std::optional<std::uint64_t> Repeat::imposed_cap(std::size_t learner) const { return state_->caps[learner]; }
const std::vector<Trial>& Repeat::trials() const { return state_->trials; }

TrialSetup Repeat::setup(std::size_t trial) const {
  const std::uint32_t seed = trials()[trial].seed;
  TrialSetup result;
  if (state_->fresh_data()) result.recipe = with_seed(*data().recipe, seed);
  for (std::size_t learner = 0; learner < learners().size(); ++learner) {
    result.learners.push_back(state_->training_for(learner, seed));
  }
  return result;
}

double Repeat::unit_of(Measure measure) const {
  if (measure != Measure::training_error && measure != Measure::test_error) return 1;
  const std::size_t points = measure == Measure::training_error ? state_->training_size() : state_->test_size();
  return points == 0 ? 0 : 1 / static_cast<double>(points);
}

}  // namespace novikoff
