#pragma once

#include "core/data/classes.hpp"
#include "core/features/feature_map.hpp"
#include "core/learn/learners.hpp"
#include "core/learn/online/options.hpp"
#include "core/learn/svm/smo_options.hpp"
#include "core/margin/separation.hpp"

namespace novikoff {

enum class Scale : std::uint8_t { none, standard, range };

/// An algorithm with its options. Those of the others are remembered, and ignored.
struct Training {
  Algorithm algorithm = Algorithm::perceptron;
  PerceptronOptions perceptron;
  SmoOptions smo;
  Kernel kernel;
  FeatureMap feature_map;
  Scale scale = Scale::none;  ///< of φ(x), after any formulas
  Multiclass multiclass = Multiclass::one_vs_one;
  bool gamma_from_data = false;  ///< the kernel's scale is 1/(n · the variance of all values)
  /// The averaged perceptron ignores `kernel` without this, as programs and scenes from before it took one expect.
  bool averages_with_kernel = false;

  [[nodiscard]] const Learner& learner() const { return learner_of(algorithm); }
  [[nodiscard]] bool is_svm() const { return learner().maximises_margin; }
  [[nodiscard]] bool has_kernel() const {
    return learner().uses("kernel") && (algorithm != Algorithm::averaged || averages_with_kernel);
  }
  [[nodiscard]] bool has_alpha() const { return step_kind() != StepKind::primal_update && !learner().all_classes(); }

  [[nodiscard]] Kernel kernel_in_use() const { return has_kernel() ? kernel : Kernel{}; }
  /// The learner's, except that a kernel puts a primal learner in its dual form.
  [[nodiscard]] StepKind step_kind() const {
    return learner().step == StepKind::primal_update && !kernel_in_use().linear() ? StepKind::dual_update
                                                                                  : learner().step;
  }
  /// The multi-class perceptron's model is a score for each class, just as one against the rest gives.
  [[nodiscard]] Multiclass strategy() const { return learner().all_classes() ? Multiclass::one_vs_rest : multiclass; }
  /// η, or 1 for a learner that sets its own steps.
  [[nodiscard]] double rate_in_use() const { return learner().uses("rate") ? perceptron.rate : 1; }
  [[nodiscard]] bool has_start() const { return learner().uses("start") && kernel_in_use().linear(); }
  /// The boundary is flat among the points themselves: there is no kernel, feature map or scaling.
  [[nodiscard]] bool linear_in_x() const {
    return kernel_in_use().linear() && feature_map.empty() && scale == Scale::none;
  }
  [[nodiscard]] bool bias_in_use() const { return is_svm() ? smo.bias : perceptron.bias; }
  /// C
  [[nodiscard]] double penalty_in_use() const { return learner().uses("C") ? smo.penalty : hard_margin; }
  /// An SVM with a finite C.
  [[nodiscard]] bool has_soft_margin() const { return is_svm() && penalty_in_use() != hard_margin; }
  /// An SVM's options, with those that the learner ignores at their defaults.
  [[nodiscard]] SmoOptions svm_in_use() const;
  /// Something here is worked out from the training points: see `fitted`.
  [[nodiscard]] bool needs_fitting() const;
  /// (w₀, b₀). The dual forms start from zero.
  [[nodiscard]] Plane start_in_use(std::size_t features) const {
    return has_start() ? perceptron.starting_plane(features) : Plane{Vector(features)};
  }
  /// (w₀, b₀)/η
  [[nodiscard]] Plane start_in_units_of_rate(std::size_t features) const {
    return has_start() ? perceptron.start_in_units_of_rate(features) : Plane{Vector(features)};
  }

  [[nodiscard]] Result<void> check(const Dataset& data) const;
  bool operator==(const Training&) const = default;
};

/// The same settings with a perceptron: the dual form if they have a kernel in use.
inline Training as_perceptron(Training training) {
  training.algorithm = training.kernel_in_use().linear() ? Algorithm::perceptron : Algorithm::dual_perceptron;
  return training;
}

/// The soft margin whose optimum Pegasos nears.
inline Training as_soft_margin(const Training& pegasos) {
  return {.algorithm = Algorithm::soft_svm,
          .smo = {.penalty = pegasos.smo.penalty, .bias = pegasos.perceptron.bias},
          .feature_map = pegasos.feature_map,
          .scale = pegasos.scale,
          .multiclass = pegasos.multiclass};
}

/// Pegasos has no use for the orders that search for a mistake.
inline bool suits_order(const Training& training, Order order) {
  return training.algorithm != Algorithm::pegasos || (order != Order::first && order != Order::worst);
}

/// The same settings, with all that depends on the training points worked out: the scaling becomes the end of the
/// feature map, and gamma and the class weights become numbers. `points` are all of the training points, of every
/// class, and have passed the feature map's `check`.
Training fitted(Training training, const SharedData& points);

/// An online learner's cap: the one asked for, or the default. That is long only where a theorem says the run will end.
std::uint64_t epoch_cap(const Dataset& data, const Training& training, const Separation& separation);

/// The most steps that a run takes. Unless a cap was asked for, it is lower where steps are dear.
std::uint64_t step_cap(const Dataset& data, const Training& training);

/// `training` has passed its `check`. `separation` is that of the space that the algorithm works in, and may be empty
/// if unknown, except for the hard-margin SVM. It sets the default cap, and ends a hopeless hard margin at once.
/// The feature map has already been applied to `data`.
std::unique_ptr<Trainer> make_trainer(SharedData data, const Training& training, const Separation& separation);

}  // namespace novikoff
