#pragma once

#include "core/learn/svm/kkt.hpp"
#include "core/learn/training.hpp"
#include "core/model/metrics.hpp"

namespace novikoff {

/// A run at one moment, with what follows from it on the training points.
struct StepMetrics {
  Snapshot snapshot;
  Vector scores;  ///< of the model that predicts
  Fit fit;        ///< of that model
  Fit working_fit;
  Confusion confusion;
  std::optional<KktReport> kkt;     ///< for an SVM
  std::optional<double> objective;  ///< the soft margin's, for Pegasos

  static StepMetrics of(const Trainer& trainer, const Dataset& train, const Training& training);
  /// The work that `of` took.
  [[nodiscard]] std::uint64_t cost(const Dataset& train) const {
    const std::size_t passes = std::max<std::size_t>(snapshot.classes.after.size(), snapshot.kept || kkt ? 3 : 1);
    return 400 + std::uint64_t{passes * train.size() + 2 * snapshot.working.support().size()} * (train.features() + 8);
  }
};

}  // namespace novikoff
