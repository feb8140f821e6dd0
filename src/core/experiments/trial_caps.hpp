#pragma once

#include "core/classify/classifier_job.hpp"

namespace novikoff {

/// The runs that were made. The multi-class perceptron's one run is listed again for each class.
inline std::span<const Trained> own_runs(const TrainedClassifier& trained) {
  return std::span(trained.runs).first(trained.fitted.learner().all_classes() ? 1 : trained.runs.size());
}

/// The cap on epochs that a learner needs if it is to be run `trials` times, judged by one run under the usual caps. It
/// counts what that run did and not how long it took, so it is the same on every machine.
///
/// Empty if the learner has asked for a cap or takes none, and if it has converged at a bearable cost.
std::optional<std::uint64_t> trial_cap(const TrainedClassifier& first_run, const Dataset& data, std::size_t test_points,
                                       double trials);

}  // namespace novikoff
