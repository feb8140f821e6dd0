#pragma once

#include "core/evaluation.hpp"
#include "core/kkt.hpp"
#include "core/training.hpp"

namespace novikoff {

/// A run at one moment, with what follows from it on the training points.
struct Reading {
  Snapshot snapshot;
  Vector scores;  ///< of the model that predicts
  Fit fit;        ///< of that model
  Fit working_fit;
  Confusion confusion;
  std::optional<KktReport> kkt;  ///< for an SVM

  static Reading of(const Trainer& trainer, const Dataset& train, const Training& training);
  /// The work that `of` took.
  [[nodiscard]] std::uint64_t cost(const Dataset& train) const {
    return 400 + std::uint64_t{train.size()} * (train.features() + 8) * (snapshot.kept || kkt ? 3 : 1);
  }
};

}  // namespace novikoff
