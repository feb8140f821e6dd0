#pragma once

#include "core/evaluation.hpp"
#include "core/lab/kernel_separation.hpp"
#include "core/lab/soft_bound.hpp"
#include "workbench/scene.hpp"

namespace novikoff {

/// Which form of the theorem is in force, or why none is.
enum class BoundForm : std::uint8_t {
  needs_points,  ///< no points, or one class
  solving,
  zero_start,
  any_start,
  kernel,
  not_separable,
  undecided,  ///< the classes are too close for doubles to tell
  unknown,    ///< the kernel overflows, or there are too many points for it
};

/// What is true of a scene's training points whatever the run: both margins, or the witness that there are none.
class Analysis {
 public:
  /// `hints` are points likely to be support vectors.
  explicit Analysis(const Scene& scene, const Indices& hints = {});
  /// For a scene with the same points, this analysis would be the same.
  [[nodiscard]] bool serves(const Training& training) const;

  bool advance(Budget& budget);
  [[nodiscard]] bool done() const { return done_; }

  [[nodiscard]] const SharedData& train() const { return train_; }
  [[nodiscard]] const Indices& test_points() const { return split_.test; }
  /// A training point's index among all of the scene's points, and the way back.
  [[nodiscard]] std::size_t scene_index(std::size_t i) const { return split_.test.empty() ? i : split_.train[i]; }
  [[nodiscard]] std::optional<std::size_t> train_index(std::size_t i) const;

  /// In the data's own space. Empty until done, and without both classes.
  [[nodiscard]] const Separation& linear() const;
  /// In the space that the algorithm works in.
  [[nodiscard]] const Separation& separation() const;
  /// y u·φ̂(xᵢ) in a kernel's feature space.
  [[nodiscard]] const Vector* kernel_margins() const { return done_ && in_kernel_ ? &in_kernel_->margins() : nullptr; }
  /// Freund and Schapire's u and γ, where theirs is the form in force: no plane separates, and the start is zero.
  [[nodiscard]] const SoftBound* soft_bound_for(const Training& training) const;

  [[nodiscard]] BoundForm form(const Training& training) const;
  /// The most mistakes that a perceptron with these settings can make.
  [[nodiscard]] std::optional<double> limit(const Training& training) const;

  /// What (R/γ)² would say with the SVM's margin for γ, which is no bound. The data must be linearly separable.
  [[nodiscard]] double mistaken_limit() const;

 private:
  [[nodiscard]] bool starts_from_zero(const Training& training) const;

  Split split_;
  SharedData train_;
  bool bias_;
  Kernel kernel_;
  std::optional<SeparationSolver> linear_;
  std::optional<KernelSeparationSolver> in_kernel_;
  std::optional<SoftBoundSolver> soft_;
  bool done_ = false;
};

}  // namespace novikoff
