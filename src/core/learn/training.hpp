#pragma once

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

  [[nodiscard]] const Learner& learner() const { return learner_of(algorithm); }
  /// These three are for programs that want a quick answer. The learner's row says more.
  [[nodiscard]] bool is_svm() const { return learner().maximises_margin; }
  [[nodiscard]] bool has_kernel() const { return learner().uses("kernel"); }
  [[nodiscard]] bool has_alpha() const { return learner().step != StepKind::primal_update; }

  [[nodiscard]] Kernel kernel_in_use() const { return has_kernel() ? kernel : Kernel{}; }
  [[nodiscard]] bool bias_in_use() const { return !learner().uses("bias") || perceptron.bias; }
  /// C
  [[nodiscard]] double penalty_in_use() const { return learner().uses("C") ? smo.penalty : hard_margin; }
  [[nodiscard]] bool has_soft_margin() const { return penalty_in_use() != hard_margin; }
  /// (w₀, b₀). The dual forms start from zero.
  [[nodiscard]] Plane start_in_use(std::size_t features) const {
    return learner().uses("start") ? perceptron.starting_plane(features) : Plane{Vector(features)};
  }

  [[nodiscard]] Result<void> check(const Dataset& data) const;
  bool operator==(const Training&) const = default;
};

/// An online learner's cap: the one asked for, or the default. That is long only where a theorem says the run will end.
std::uint64_t epoch_cap(const Dataset& data, const Training& training, const Separation& separation);

/// `training` has passed its `check`. `separation` is that of the space that the algorithm works in, and may be empty
/// if unknown, except for the hard-margin SVM. It sets the default cap, and ends a hopeless hard margin at once.
std::unique_ptr<Trainer> make_trainer(SharedData data, const Training& training, const Separation& separation);

}  // namespace novikoff
