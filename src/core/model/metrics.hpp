#pragma once

#include "core/data/dataset.hpp"
#include "core/model/plane.hpp"

namespace novikoff {

/// The perceptron's view of some scores.
struct Fit {
  std::size_t errors = 0;  ///< points with y·f ≤ 0 now; not the same as the mistakes made during a run
  double loss = 0;         ///< L = −Σ y·f over those points

  static Fit of(const Dataset& data, Point scores);
};

/// Labels against predictions, sign(f).
struct Confusion {
  std::size_t true_positive = 0, false_negative = 0, false_positive = 0, true_negative = 0;

  static Confusion of(const Dataset& data, Point scores);
  void count(int label, double score);
  [[nodiscard]] std::size_t correct() const { return true_positive + true_negative; }
  [[nodiscard]] std::size_t total() const { return correct() + false_negative + false_positive; }
  /// There must be a point.
  [[nodiscard]] double accuracy() const { return static_cast<double>(correct()) / static_cast<double>(total()); }
};

/// The functional margin y(w·x + b) grows with the scale of (w, b). The geometric margin, that over ‖w‖, does not.
struct Margins {
  Vector functional;
  double length = 0;        ///< ‖w‖; at 0 there is no plane and no geometric margin
  std::size_t closest = 0;  ///< the point whose margin is the data set's

  static Margins of(const Dataset& data, const Plane& plane);
  /// From the scores of a plane whose w has this length.
  static Margins of(const Dataset& data, Vector scores, double length);
  [[nodiscard]] double geometric(std::size_t i) const { return functional[i] / length; }
};

/// ½‖w‖² + C Σ max(0, 1 − y·f(x)), from the plane's scores.
double soft_margin_objective(const Dataset& data, Point w, Point scores, double penalty);

/// min y·ŵ·x̂/‖ŵ‖: the margin that γ is the best of. It is 0 for ŵ = 0.
double augmented_margin(const Dataset& data, const Plane& plane);

}  // namespace novikoff
