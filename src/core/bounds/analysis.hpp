#pragma once

#include "core/bounds/guarantee.hpp"
#include "core/bounds/kernel_separation.hpp"
#include "core/bounds/kesler.hpp"
#include "core/bounds/proof.hpp"
#include "core/learn/training.hpp"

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
  unknown,    ///< the kernel overflows, or there are too many points for it or for Kesler's construction
};

/// What is true of some training points whatever the run: both margins, or the witness that there are none. It chooses
/// the solvers, and the form of the theorem, for the page and the library alike.
class BoundAnalysis {
 public:
  /// What to work out besides the separation in the learner's own space.
  struct Extras {
    bool linear_too = true;  ///< with a kernel, also that of the plain points
    bool soft_bound = true;  ///< where no plane separates them
  };

  /// `hints` are points likely to be support vectors.
  BoundAnalysis(SharedData points, const Training& training, Extras extras, const Indices& hints = {});

  /// On the same points, the analysis for these settings would be the same.
  [[nodiscard]] bool serves(const Training& training) const;
  bool advance(Budget& budget);
  [[nodiscard]] bool done() const { return done_; }

  /// As they were given.
  [[nodiscard]] const SharedData& points() const { return points_; }
  /// As the learner gets them, after any feature map. All that follows is about these.
  [[nodiscard]] const SharedData& train() const { return train_; }
  /// Without the kernel. Empty until done, without both classes, and for the multi-class perceptron on more than two.
  [[nodiscard]] const Separation& linear() const;
  /// In the space that the learner works in.
  [[nodiscard]] const Separation& separation() const;
  /// The multi-class perceptron's, once it is done. Null for any other learner.
  [[nodiscard]] const KeslerSeparation* kesler() const { return done_ && kesler_ ? &kesler_->result() : nullptr; }
  /// Freund and Schapire's u and γ, where theirs is the form in force: no plane separates, and the start is zero.
  [[nodiscard]] const SoftBound* soft_bound_for(const Training& training) const;

  [[nodiscard]] BoundForm form(const Training& training) const;
  /// The most mistakes that this learner can make. Beside an SVM it is a perceptron's, for comparison.
  [[nodiscard]] std::optional<double> limit(const Training& training) const;
  /// What this learner's own theorem promises, if it has one and the points are separable.
  [[nodiscard]] std::optional<Guarantee> guarantee(const Training& training) const;
  /// The proof of the form in force for this learner, if one is.
  [[nodiscard]] std::optional<Proof> proof(const Training& training) const;
  /// What (R/γ)² would say with the SVM's margin for γ. The data must be linearly separable.
  [[nodiscard]] double invalid_bound_from_svm_margin() const;

 private:
  [[nodiscard]] bool starts_from_zero(const Training& training) const;

  SharedData points_;
  FeatureMap feature_map_;
  SharedData train_;
  bool bias_;
  bool svm_bias_;
  Kernel kernel_;
  bool all_classes_;
  bool soft_wanted_;
  std::optional<SeparationSolver> linear_;
  std::optional<KernelSeparationSolver> in_kernel_;
  std::optional<Task<KeslerSeparation>> kesler_;
  std::optional<SoftBoundSolver> soft_;
  bool done_;
};

}  // namespace novikoff
