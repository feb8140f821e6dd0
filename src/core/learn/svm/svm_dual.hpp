#pragma once

#include "core/learn/svm/kkt.hpp"
#include "core/learn/svm/smo_selection.hpp"
#include "core/learn/trainer.hpp"
#include "core/model/gram_matrix.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// The problem that SMO solves,
///
///     max Σαᵢ − ½ΣΣ αᵢαⱼyᵢyⱼK(xᵢ, xⱼ)   subject to 0 ≤ αᵢ ≤ C, Σαᵢyᵢ = 0,
///
/// and what any α means in it. Class weights give each α a C of its own. The squared hinge takes the upper limit away,
/// and adds 1/2C to each K(xᵢ, xᵢ). Without a bias, Σαᵢyᵢ = 0 goes.
struct SvmDual : DualTerms {
  /// How often a closed gap may turn out to be open before rounding is taken to be the cause.
  static constexpr int most_checks = 4;

  SharedData data;
  SmoOptions options;
  Kernel kernel;
  /// The linear SVM does not depend on the origin, so it is moved among the points, and never to a stray one. Far from
  /// the origin, the Gram matrix would lose the distances between points to rounding. Empty if it stays.
  Vector origin;

  SvmDual(SharedData points, const SmoOptions& settings, Kernel similarity);

  /// `implied_bias` has each point's gᵢ = yᵢ − Σ αⱼyⱼK(xⱼ, xᵢ).
  [[nodiscard]] PairSelection selection(Point alpha, Point implied_bias) const;
  /// Σⱼ αⱼyⱼK(xⱼ, xᵢ) from g, or g from that sum.
  [[nodiscard]] double other_part(std::size_t i, double alpha, double part) const {
    return data->label(i) * (1 - ridges[i] * alpha) - part;
  }
  /// Σ αy(x − origin), for the linear kernel.
  [[nodiscard]] Vector weights(Point alpha) const;
  [[nodiscard]] Model model(Point alpha, double bias, const Model* sibling = nullptr) const;
  /// With the models before and after the `last` step.
  [[nodiscard]] Snapshot snapshot(const Progress& progress, const Event& last, Point alpha, double bias_before,
                                  double bias) const;

  /// Why a step to this α must not be taken, if it must not. `hopeless` says that no hard margin can exist: the step is
  /// on one place with both labels or, without a bias, on the origin. `largest` is the largest K(x, x).
  [[nodiscard]] static std::optional<Stop> overflow(double alpha, double largest, bool hopeless);
  /// With a kernel: each Σⱼ αⱼyⱼK(xⱼ, xᵢ) as `Model::score` sums it, where running sums that have drifted by `drift`
  /// could matter. `gram` may be null; its rows only save work.
  [[nodiscard]] Task<Vector> sums_from_alpha(Vector alpha, Vector implied_bias, double bias, double drift,
                                             const GramMatrix* gram) const;
  /// The KKT conditions hold, and not by an accident of rounding. `self_products` has each K(x, x).
  [[nodiscard]] bool meets_kkt(Point alpha, Point scores, Point self_products) const;
};

}  // namespace novikoff
