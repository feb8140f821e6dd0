#pragma once

#include "core/data/dataset.hpp"
#include "core/model/plane.hpp"
#include "core/numeric/double_double.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

struct MarginCertificate;

/// R = max ‖x̂ᵢ‖, with x̂ = (x, 1), or x alone without a bias.
struct Radius {
  DoubleDouble squared;
  double length = 0;
  std::size_t farthest = 0;

  /// The data must have a point.
  static Task<Radius> measure(const Dataset& data, bool bias);
};

/// Novikoff's theorem: from a zero start, in any order, a perceptron makes at most (R/γ)² mistakes.
/// Both lengths are measured on x̂, so γ is never more than the SVM's margin.
struct MistakeBound {
  Radius radius;
  double gamma = 0;  ///< min yᵢ u·x̂ᵢ
  /// (R/γ)², rounded once. γ is what u is seen to reach, so the limit holds even where u is not the best.
  double limit = 0;
  Plane separator;    ///< u, with ‖(w, b)‖ = 1; empty in a kernel's feature space
  Indices support;    ///< the points that fix γ
  bool exact = true;  ///< u is proved to be the best

  /// `found` separates the data; it has a bias if it has one coordinate more.
  static Task<MistakeBound> from(const Dataset& data, const MarginCertificate& found);

  /// A non-zero start voids (R/γ)². The same proof gives the larger root k of (u·ŵ₀ + kηγ)² = ‖ŵ₀‖² + kη²R².
  [[nodiscard]] double limit_from(const Plane& start, double rate) const;
};

}  // namespace novikoff
