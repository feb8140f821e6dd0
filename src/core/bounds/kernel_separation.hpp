#pragma once

#include "core/margin/separation.hpp"
#include "core/model/kernel.hpp"

namespace novikoff {

/// One place with both labels defeats every kernel, and nothing else defeats RBF.
Task<std::optional<Witness>> conflict_in(const Dataset& data);

/// Novikoff's theorem in a kernel's feature space, where the inner product is K + 1, or K alone without a bias.
///
/// The exact solver finds u = Σ αᵢyᵢφ̂(xᵢ) from `KernelFeatures`. γ is then what u reaches under the kernel itself, less
/// the kernel's rounding error, so the bound is valid however well the features were computed.
class KernelSeparationSolver {
 public:
  /// The data must have a point, and the kernel has passed its `check`.
  KernelSeparationSolver(SharedData data, Kernel kernel, bool bias) : task_(solve(std::move(data), kernel, bias)) {}

  /// True once the result is ready.
  bool advance(Budget& budget) { return task_.advance(budget); }
  /// A bound (`exact` if γ is proved to 6 digits) or a witness, and no SVM. It has neither if the kernel overflows, or
  /// the data is past `KernelFeatures::max_values`.
  [[nodiscard]] const Separation& result() const { return task_.result().separation; }
  /// yᵢ u·φ̂(xᵢ) for each point, if there is a bound.
  [[nodiscard]] const Vector& margins() const { return task_.result().margins; }

 private:
  struct Found {
    Separation separation;
    Vector margins;
  };

  static Task<Found> solve(SharedData data, Kernel kernel, bool bias);

  Task<Found> task_;
};

}  // namespace novikoff
