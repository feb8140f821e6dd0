#pragma once

#include "core/features/feature_map.hpp"
#include "core/learn/learners.hpp"
#include "core/learn/online/options.hpp"
#include "core/learn/svm/smo_options.hpp"
#include "core/margin/separation.hpp"

namespace novikoff {

/// An algorithm with its options. Those of the others are remembered, and ignored.
struct Training {
  Algorithm algorithm = Algorithm::perceptron;
  PerceptronOptions perceptron;
  SmoOptions smo;
  Kernel kernel;
  FeatureMap feature_map;

  [[nodiscard]] const Learner& learner() const { return learner_of(algorithm); }
  /// These three are for programs that want a quick answer. The learner's row says more.
  [[nodiscard]] bool is_svm() const { return learner().maximises_margin; }
  [[nodiscard]] bool has_kernel() const { return learner().uses("kernel"); }
  [[nodiscard]] bool has_alpha() const { return learner().step != StepKind::primal_update; }

  [[nodiscard]] Kernel kernel_in_use() const { return has_kernel() ? kernel : Kernel{}; }
  /// The boundary is flat among the points themselves: there is neither a kernel nor a feature map.
  [[nodiscard]] bool linear_in_x() const { return kernel_in_use().linear() && feature_map.empty(); }
  [[nodiscard]] bool bias_in_use() const { return !learner().uses("bias") || perceptron.bias; }
  /// C
  [[nodiscard]] double penalty_in_use() const { return learner().uses("C") ? smo.penalty : hard_margin; }
  [[nodiscard]] bool has_soft_margin() const { return penalty_in_use() != hard_margin; }
  /// (w₀, b₀). The dual forms start from zero.
  [[nodiscard]] Plane start_in_use(std::size_t features) const {
    return learner().uses("start") ? perceptron.starting_plane(features) : Plane{Vector(features)};
  }
  /// (w₀, b₀)/η
  [[nodiscard]] Plane start_in_units_of_rate(std::size_t features) const {
    return learner().uses("start") ? perceptron.start_in_units_of_rate(features) : Plane{Vector(features)};
  }

  [[nodiscard]] Result<void> check(const Dataset& data) const;
  bool operator==(const Training&) const = default;
};

/// The same settings with a perceptron: the dual form if they have a kernel in use.
inline Training as_perceptron(Training training) {
  training.algorithm = training.kernel_in_use().linear() ? Algorithm::perceptron : Algorithm::dual_perceptron;
  return training;
}

/// An online learner's cap: the one asked for, or the default. That is long only where a theorem says the run will end.
std::uint64_t epoch_cap(const Dataset& data, const Training& training, const Separation& separation);

/// `training` has passed its `check`. `separation` is that of the space that the algorithm works in, and may be empty
/// if unknown, except for the hard-margin SVM. It sets the default cap, and ends a hopeless hard margin at once.
/// The feature map has already been applied to `data`.
std::unique_ptr<Trainer> make_trainer(SharedData data, const Training& training, const Separation& separation);

}  // namespace novikoff
