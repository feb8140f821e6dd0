#include "core/learn/train.hpp"

#include <algorithm>

#include "core/bounds/analysis.hpp"
#include "core/learn/caps.hpp"
#include "core/learn/svm/make_smo.hpp"
#include "core/numeric/slices.hpp"

namespace novikoff {

struct TrainingJob::State {
  SharedData data;
  Training training;  ///< with no feature map: `data` has been through it
  std::unique_ptr<Trainer> trainer;
  std::uint64_t epoch_cap = short_epoch_cap;
  Separation separation;
  std::optional<Trained> trained;

  /// What the trainer has come to.
  [[nodiscard]] Trained so_far() const;
};

namespace {

using State = TrainingJob::State;

Task<Separation> separation_of(SharedData data, Training training) {
  BoundAnalysis analysis(std::move(data), training, {.linear_too = false, .soft_bound = false});
  co_await in_slices([&](Budget& budget) { return analysis.advance(budget); });
  co_return analysis.separation();
}

Task<Separation> widest_band(SharedData data, bool bias) {
  return SeparationSolver::solve(std::move(data), {.bias = bias, .svm_only = true, .svm_bias = bias}, {});
}

/// A kernel's separation can cost far more than the run that it sets a cap for. So the run goes on beside it, with half
/// of the work. If that converges first, it has shown the points to be separable, and nothing is given.
Task<std::optional<Separation>> separation_unless_converged(State& state) {
  auto search = separation_of(state.data, state.training);
  // On more points the bound may be out of reach, and the cap is then the short one.
  const bool beside = !state.training.kernel_in_use().linear() && state.data->size() <= few_points;
  for (bool found = false; !found;) {
    constexpr std::int64_t turn = 500'000;
    Budget for_search(turn);
    Budget for_run(beside ? turn : 0);
    found = search.advance(for_search);
    state.trainer->advance({}, for_run);
    if (state.trainer->progress().stop == Stop::converged) co_return std::nullopt;
    co_yield 2 * turn;
  }
  co_return std::move(search).result();
}

/// The default cap depends on separability, which is asked only of a run that outlasts the short cap.
Task<Trained> train_online(State& state, std::optional<Separation> known) {
  const Training& training = state.training;
  const Separation as_if_separable{.bound = MistakeBound()};
  state.trainer = make_trainer(state.data, training, as_if_separable);
  const std::uint64_t short_cap = state.epoch_cap = epoch_cap(*state.data, training, {});
  const bool cap_is_open = epoch_cap(*state.data, training, as_if_separable) > state.epoch_cap;
  if (cap_is_open) co_await run_in_slices(*state.trainer, {.epochs = short_cap});
  if (cap_is_open && state.trainer->progress().stop == Stop::running) {
    Trained capped = state.so_far();
    if (!known) known = co_await separation_unless_converged(state);
    if (!known) co_return state.so_far();
    state.separation = *std::move(known);
    state.epoch_cap = epoch_cap(*state.data, training, state.separation);
    if (state.epoch_cap == short_cap) {
      capped.separation = state.separation;
      capped.end.progress.stop = Stop::cap;
      co_return capped;
    }
  }
  co_await run_in_slices(*state.trainer);
  co_return state.so_far();
}

Task<Trained> train_hard_margin(State& state) {
  Trained result{.separation = co_await widest_band(state.data, state.training.smo.bias)};
  const auto& svm = result.separation.svm;
  result.end.progress.stop = svm ? Stop::converged : Stop::not_separable;
  if (svm) result.end.working = Model(state.data, {}, svm->alpha, svm->plane);
  co_return result;
}

/// SMO would climb without end towards a hard margin that does not exist. An RBF kernel fails only on one point with
/// both labels, which SMO meets by itself if it works on pairs.
Task<Trained> train_svm(State& state) {
  const Training& training = state.training;
  if (const Kernel kernel = training.kernel_in_use(); !training.has_soft_margin() && kernel.linear()) {
    state.separation = co_await widest_band(state.data, training.smo.bias);
  } else if (!training.has_soft_margin() && kernel.type != KernelType::rbf) {
    state.separation = co_await separation_of(state.data, training);
  } else if (!training.has_soft_margin() && !training.smo.bias) {
    state.separation.witness = co_await conflict_in(*state.data);
  }
  state.trainer = training.algorithm == Algorithm::smo
                      ? make_smo(state.data, training, state.separation, ShrinkingSmo::Watched::no)
                      : make_trainer(state.data, training, state.separation);
  co_await run_in_slices(*state.trainer);
  co_return state.so_far();
}

Task<Trained> train_by_kind(State& state) {
  const Learner& learner = state.training.learner();
  if (learner.exact()) return train_hard_margin(state);
  return learner.online() ? train_online(state, std::nullopt) : train_svm(state);
}

Task<> train_and_warn(State& state) {
  Trained result = co_await train_by_kind(state);
  const std::size_t errors = result.separation.svm ? result.separation.svm->errors : 0;
  const ScaleCheck scales = co_await ScaleCheck::of(state.data, state.training);
  result.warnings = scales.warnings(state.training, result.end.progress.stop, errors);
  state.trained = std::move(result);
}

}  // namespace

Task<> run_in_slices(Trainer& trainer, Goal goal) {
  co_await in_slices([&](Budget& budget) {
    trainer.advance(goal, budget);
    return goal.met(trainer.progress());
  });
}

Trained TrainingJob::State::so_far() const {
  Trained result{.separation = separation};
  if (!trainer) {
    result.end.working = Model(data, {}, {}, {Vector(data->features())});
  } else if (training.learner().online()) {
    result.end = trainer->snapshot();
  } else {
    StepMetrics metrics = StepMetrics::of(*trainer, *data, training);
    result.end = std::move(metrics.snapshot);
    result.kkt = std::move(metrics.kkt);
  }
  if (result.end.progress.stop == Stop::running) result.end.progress.stop = Stop::stopped;
  return result;
}

TrainingJob::TrainingJob(const SharedData& data, const Training& training)
    : state_(std::make_shared<State>(data, fitted(training, data))), task_(train_and_warn(*state_)) {
  state_->data = std::exchange(state_->training.feature_map, {}).applied(data);
}

Progress TrainingJob::progress() const { return state_->trainer ? state_->trainer->progress() : Progress{}; }

double TrainingJob::share_done() const {
  if (state_->trained) return 1;
  const auto share = [](std::uint64_t count, std::uint64_t cap) {
    return std::min(1.0, static_cast<double>(count) / static_cast<double>(cap));
  };
  const Progress now = progress();
  return std::max(share(now.epochs, state_->epoch_cap), share(now.steps, step_cap(*state_->data, state_->training)));
}

Trained TrainingJob::result() const { return state_->trained ? *state_->trained : state_->so_far(); }

Trained train(const SharedData& data, const Training& training) {
  return finished(TrainingJob(data, training)).result();
}

BoundCheck check_bound(const SharedData& data, const PerceptronOptions& options) {
  const Separation found = separate(data, {.bias = options.bias});
  State state{data, {.perceptron = options}};
  const ScaleCheck unchecked;
  return {finished(train_online(state, Separation{.bound = found.bound})).result().end, found,
          unchecked.warnings({.algorithm = Algorithm::hard_margin_svm}, Stop::converged,
                             found.svm ? found.svm->errors : 0)};
}

}  // namespace novikoff
