#pragma once

#include <optional>

#include "core/bounds/novikoff.hpp"

namespace novikoff {

/// min ½‖w‖² subject to yᵢ(w·xᵢ + b) ≥ 1, or the same with b = 0.
struct HardMarginSvm {
  Plane plane;
  double margin = 0;  ///< 1/‖w‖
  Vector alpha;       ///< w = Σ αᵢyᵢxᵢ; not always unique, though w and b are
  Indices support;    ///< the points with α > 0
  bool exact = true;  ///< false: the plane separates, but is not proved to be the best
  /// The points that `plane` gets wrong. Only rounding w, b and the scores to doubles can cause any.
  std::size_t errors = 0;

  /// `found` separates the data. `errors` is not counted.
  static HardMarginSvm of(const Dataset& data, const MarginCertificate& found, bool bias = true);
};

/// Weights ≥ 0 with Σ weight·y·x = 0: one point that lies in both classes' hulls.
struct Witness {
  Vector weights;               ///< sum to 1 in each class
  bool through_origin = false;  ///< only planes through the origin are ruled out; the weights sum to 1 in all
  bool undecided = false;       ///< the hulls are apart by no more than rounding error, if at all

  /// What it proves, in the sentence that the page, the library and the command line all use.
  [[nodiscard]] const char* message() const;
};

/// What the exact solver knows about a data set. It has a bound or a witness, never both.
struct Separation {
  std::optional<HardMarginSvm> svm;  ///< its b follows the option `svm_bias`, and not a perceptron's `bias`
  std::optional<MistakeBound> bound;
  std::optional<Witness> witness;
};

/// Σ weight·x over one class, with the weights scaled to sum to 1: a point of that class's hull. For the SVM's α these
/// are the ends of the shortest segment between the hulls; for a witness, the point that they share.
Vector hull_point(const Dataset& data, Point weights, int label);

/// Solves for the SVM's margin and then for γ. The data must have both classes.
class SeparationSolver {
 public:
  struct Options {
    bool bias = true;  ///< for γ
    bool svm_only = false;
    /// Without it, the SVM is the widest band through the origin. Its margin is then γ, and `bias` must be off too.
    bool svm_bias = true;
  };

  /// `hints` are points likely to be support vectors. Both searches start from them.
  SeparationSolver(SharedData data, Options options, const Indices& hints = {})
      : task_(solve(std::move(data), options, hints)) {}
  /// The same, as a part of another task.
  static Task<Separation> solve(SharedData data, Options options, Indices hints);

  /// True once the result is ready.
  bool advance(Budget& budget) { return task_.advance(budget); }
  [[nodiscard]] const Separation& result() const { return task_.result(); }

 private:
  Task<Separation> task_;
};

inline Separation separate(SharedData data, SeparationSolver::Options options = {}) {
  return finished(SeparationSolver::solve(std::move(data), options, {})).result();
}

}  // namespace novikoff
