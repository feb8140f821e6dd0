#include "core/learn/train.hpp"

#include "core/bounds/analysis.hpp"

namespace novikoff {
namespace {

std::vector<Warning> warnings_of(const SharedData& data, const Training& training, Stop stop, std::size_t errors = 0) {
  return finished(ScaleCheck::of(data, training)).result().warnings(training, stop, errors);
}

std::vector<Warning> warnings_of(const SharedData& data, const Separation& found) {
  if (!found.svm) return {};
  return warnings_of(data, {.algorithm = Algorithm::hard_margin_svm}, Stop::converged, found.svm->errors);
}

Separation separation_of(const SharedData& data, const Training& training) {
  return finished(BoundAnalysis(data, training, {.linear_too = false, .soft_bound = false})).separation();
}

/// The default cap depends on separability, which is asked only of a run that outlasts the short cap.
Snapshot run_online(const SharedData& data, const Training& training, FunctionRef<Separation()> separation) {
  const bool cap_is_open = !training.perceptron.max_epochs && training.learner().theorem != Theorem::none;
  const Separation as_if_separable{.bound = MistakeBound()};
  const auto trainer = make_trainer(data, training, as_if_separable);
  const bool capped = cap_is_open && trainer->run({.epochs = short_epoch_cap}).stop == Stop::running &&
                      epoch_cap(*data, training, separation()) == short_epoch_cap;
  if (!capped) trainer->run();
  Snapshot end = trainer->snapshot();
  if (capped) end.progress.stop = Stop::cap;
  return end;
}

/// SMO would climb without end towards a hard margin that does not exist. An RBF kernel fails only on one point with
/// both labels, which SMO meets by itself.
Separation separation_for_smo(const SharedData& data, const Training& training) {
  if (training.has_soft_margin() || training.kernel.type == KernelType::rbf) return {};
  return training.kernel.linear() ? separate(data, {.svm_only = true}) : separation_of(data, training);
}

}  // namespace

Trained train(const SharedData& data, const Training& training) {
  if (!training.feature_map.empty()) {
    Training plain = training;
    const SharedData mapped = std::exchange(plain.feature_map, {}).applied(data);
    return train(mapped, plain);
  }
  Trained result;
  if (training.learner().exact()) {
    result.separation = separate(data, {.svm_only = true});
    const auto& svm = result.separation.svm;
    result.end.progress.stop = svm ? Stop::converged : Stop::not_separable;
    if (svm) result.end.working = Model(data, {}, svm->alpha, svm->plane);
    result.warnings = warnings_of(data, result.separation);
    return result;
  }
  if (training.learner().online()) {
    result.end = run_online(data, training, [&] { return result.separation = separation_of(data, training); });
  } else {
    result.separation = separation_for_smo(data, training);
    const auto trainer = make_trainer(data, training, result.separation);
    trainer->run();
    StepMetrics metrics = StepMetrics::of(*trainer, *data, training);
    result.end = std::move(metrics.snapshot);
    result.kkt = std::move(metrics.kkt);
  }
  result.warnings = warnings_of(data, training, result.end.progress.stop);
  return result;
}

BoundCheck check_bound(const SharedData& data, const PerceptronOptions& options) {
  const Separation found = separate(data, {.bias = options.bias});
  return {run_online(data, {.perceptron = options}, [&] { return Separation{.bound = found.bound}; }), found,
          warnings_of(data, found)};
}

}  // namespace novikoff
