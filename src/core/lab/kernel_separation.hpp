#pragma once

#include "core/lab/kernel_features.hpp"
#include "core/separation.hpp"

namespace novikoff {

/// Novikoff's theorem in a kernel's feature space, where the inner product is K + 1, or K alone without a bias.
///
/// The exact solver finds u = Σ αᵢyᵢφ̂(xᵢ) from `KernelFeatures`. γ is then what u reaches under the kernel itself, less
/// the kernel's rounding error, so the bound is valid however well the features were computed.
class KernelSeparationSolver {
 public:
  /// The data must have a point, and the kernel has passed its `check`.
  KernelSeparationSolver(SharedData data, Kernel kernel, bool bias);

  /// True once the result is ready.
  bool advance(Budget& budget);
  /// A bound (`exact` if γ is proved to 6 digits) or a witness, and no SVM. It has neither if the kernel overflows, or
  /// the data is past `KernelFeatures::max_values`.
  [[nodiscard]] const Separation& result() const { return result_; }
  /// yᵢ u·φ̂(xᵢ) for each point, if there is a bound.
  [[nodiscard]] const Vector& margins() const { return margins_; }

 private:
  enum class Stage : std::uint8_t { features, search, scores, done };

  bool witness_conflict();
  void start(bool bias);
  void score_points(Budget& budget);
  void conclude();
  [[nodiscard]] std::optional<MistakeBound> verified_bound();
  [[nodiscard]] Witness witness() const;

  SharedData data_;
  Kernel kernel_;
  bool bias_;
  Stage stage_ = Stage::done;
  std::optional<KernelFeatures> features_;
  std::optional<MarginSearch> search_;
  std::vector<DoubleDouble> scores_;  ///< yᵢ Σ αⱼyⱼK̂(xⱼ, xᵢ)
  Separation result_;
  Vector margins_;
};

}  // namespace novikoff
