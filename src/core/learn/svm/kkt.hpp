#pragma once

#include <algorithm>

#include "core/model/model.hpp"

namespace novikoff {

/// Where a point stands to the SVM's band.
enum class Role : std::uint8_t {
  outside,     ///< α = 0, y·f > 1
  touching,    ///< α = 0, y·f = 1: on the margin, yet not needed
  support,     ///< 0 < α < C, y·f = 1
  bounded,     ///< α = C, 0 < y·f ≤ 1
  wrong_side,  ///< α = C, y·f ≤ 0
  violating,   ///< α and y·f disagree: not optimal yet
};

/// The optimality conditions of the SVM, measured on any α that a solver has reached.
struct KktReport {
  // Each condition's residual, 0 at the optimum.
  double stationarity = 0;     ///< ‖w − Σ αyx‖; with a kernel, w is that sum by definition
  double balance = 0;          ///< |Σ αy|
  double box = 0;              ///< how far any α is outside [0, C]
  double feasibility = 0;      ///< max (1 − y·f) over the points with α < C, which may have no slack
  double complementarity = 0;  ///< max (y·f − 1) over the points with α > 0

  // Whether each holds, allowing for the tolerance and for rounding. The box holds only at a residual of 0.
  bool stationary = true, balanced = true, feasible = true, complementary = true;

  double square_norm = 0;  ///< ‖w‖²
  double slack = 0;        ///< Σ ξ, with ξ = max(0, 1 − y·f)
  double dual = 0;         ///< Σα − ½‖w‖²
  /// ½‖w‖² + CΣξ. For a hard margin, ½‖w‖² after w is lengthened until no point is inside the band: infinite while w
  /// does not separate. Either way dual ≤ optimum ≤ primal.
  double primal = 0;
  std::vector<Role> roles;

  /// How far any point's y·f is from what its α requires.
  [[nodiscard]] double violation() const { return std::max(feasibility, complementarity); }

  /// `scores` are the model's on the data; y·f within `tolerance` of 1, or within rounding error, is on the margin.
  static KktReport of(const Dataset& data, const Model& model, Point scores, double penalty, double tolerance);
};

/// α = C. A hard margin has no C to reach, even for an α beyond the range of doubles.
inline bool at_penalty(double alpha, double penalty) { return alpha >= penalty && std::isfinite(penalty); }

inline double slack_of(int label, double score) { return std::max(0.0, 1 - label * score); }

/// b = yⱼ − Σ αᵢyᵢK(xᵢ, xⱼ), for a support vector j with αⱼ < C.
struct BiasFromPoint {
  double sum;
  double b;

  static BiasFromPoint of(const Dataset& data, const Model& model, std::size_t j);
};

}  // namespace novikoff
