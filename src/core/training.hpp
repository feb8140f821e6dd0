#pragma once

#include "core/perceptron_options.hpp"
#include "core/separation.hpp"
#include "core/smo.hpp"

namespace novikoff {

enum class Algorithm : std::uint8_t { perceptron, dual_perceptron, pocket, averaged, hard_margin_svm, smo };

/// An algorithm with its options. Those of the others are remembered, and ignored.
struct Training {
  Algorithm algorithm = Algorithm::perceptron;
  PerceptronOptions perceptron;
  SmoOptions smo;
  Kernel kernel;

  [[nodiscard]] bool is_svm() const { return algorithm == Algorithm::hard_margin_svm || algorithm == Algorithm::smo; }
  [[nodiscard]] bool has_kernel() const {
    return algorithm == Algorithm::dual_perceptron || algorithm == Algorithm::smo;
  }
  [[nodiscard]] bool has_alpha() const { return is_svm() || has_kernel(); }
  [[nodiscard]] Kernel kernel_in_use() const { return has_kernel() ? kernel : Kernel{}; }
  [[nodiscard]] bool bias_in_use() const { return is_svm() || perceptron.bias; }
  /// C
  [[nodiscard]] double penalty_in_use() const { return algorithm == Algorithm::smo ? smo.penalty : hard_margin; }
  /// (w₀, b₀). The dual forms start from zero.
  [[nodiscard]] Plane start_in_use(std::size_t features) const {
    return has_alpha() ? Plane{Vector(features)} : perceptron.starting_plane(features);
  }

  [[nodiscard]] Result<void> check(const Dataset& data) const;
  bool operator==(const Training&) const = default;
};

/// The perceptron's cap: the one asked for, or the default for such data.
std::uint64_t epoch_cap(const Dataset& data, const Training& training, const Separation& separation);

/// `training` has passed its `check`. `separation` is that of the space that the algorithm works in, and may be empty
/// if unknown, except for the hard-margin SVM. It sets the default cap, and ends a hopeless hard margin at once.
std::unique_ptr<Trainer> make_trainer(SharedData data, const Training& training, const Separation& separation);

}  // namespace novikoff
