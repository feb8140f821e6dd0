#pragma once

#include "core/learn/step_metrics.hpp"
#include "core/learn/warnings.hpp"

namespace novikoff {

/// A run at its end.
struct Trained {
  Snapshot end;
  /// As much as had to be found out on the way. For the exact SVM, it is the answer. With it, `make_trainer`
  /// gives this same run from its start.
  Separation separation;
  std::optional<KktReport> kkt;  ///< for SMO
  std::vector<Warning> warnings;
};

/// Trains in one go, with the same caps and solvers as the page. `training` has passed its `check`. With a
/// feature map, the model is a function of φ(x).
Trained train(const SharedData& data, const Training& training);

/// A perceptron's run, beside Novikoff's bound and the hard-margin SVM.
struct BoundCheck {
  Snapshot perceptron;
  Separation separation;
  std::vector<Warning> svm_warnings;
};

/// The data has both classes, and the options have passed their `check`.
BoundCheck check_bound(const SharedData& data, const PerceptronOptions& options);

}  // namespace novikoff
