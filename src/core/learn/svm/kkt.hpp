#pragma once

#include <algorithm>

#include "core/learn/svm/smo_options.hpp"
#include "core/model/model.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// Where a point stands to the SVM's band. The squared hinge has α = 2Cξ in place of α = C.
enum class Role : std::uint8_t {
  outside,     ///< α = 0, y·f > 1
  touching,    ///< α = 0, y·f = 1: on the margin, yet not needed
  support,     ///< 0 < α < C, y·f = 1
  bounded,     ///< α = C, 0 < y·f ≤ 1
  wrong_side,  ///< α = C, y·f ≤ 0
  violating,   ///< α and y·f disagree: not optimal yet
};

/// The optimality conditions of the SVM, measured on any α that a solver has reached. C is each point's own.
/// For the squared hinge α has no upper limit, and y·f + α/2C takes the place of y·f in the residuals.
struct KktReport {
  // Each condition's residual, 0 at the optimum.
  double stationarity = 0;     ///< ‖w − Σ αyx‖; with a kernel, w is that sum by definition
  double balance = 0;          ///< |Σ αy|; without a bias there is no such condition, and this is 0
  double box = 0;              ///< how far any α is outside [0, C]
  double feasibility = 0;      ///< max (1 − y·f) over the points with α < C, which may have no slack
  double complementarity = 0;  ///< max (y·f − 1) over the points with α > 0

  // Whether each holds, allowing for the tolerance and for rounding. The box holds only at a residual of 0.
  bool stationary = true, balanced = true, feasible = true, complementary = true;

  double square_norm = 0;  ///< ‖w‖²
  double slack = 0;        ///< Σ ξ, with ξ = max(0, 1 − y·f)
  double dual = 0;         ///< Σα − ½‖w‖², less Σ α²/4C for the squared hinge
  /// ½‖w‖² + ΣCξ, or ΣCξ². For a hard margin, ½‖w‖² after w is lengthened until no point is inside the band: infinite
  /// while w does not separate. Either way dual ≤ optimum ≤ primal.
  double primal = 0;
  /// What the dual loses if Σαyx stands for w. It is 0 where the two agree to within the rounding of α.
  double dual_shortfall = 0;
  std::vector<Role> roles;
  Vector limits;  ///< on each α: the point's C, or infinity for the squared hinge and the hard margin

  /// How far any point's y·f is from what its α requires.
  [[nodiscard]] double violation() const { return std::max(feasibility, complementarity); }
  /// The duality gap as a share of the primal, which is that of w and b. The dual is that of α.
  [[nodiscard]] double gap() const {
    return std::isfinite(primal) ? std::abs(primal - dual + dual_shortfall) / primal : 1;
  }

  /// `scores` are the model's on the data; y·f within `tolerance` of 1, or within rounding error, is on the margin.
  static KktReport of(const Dataset& data, const Model& model, Point scores, double penalty, double tolerance);
  /// The same for any SVM, to the options' tolerance.
  static KktReport of(const Dataset& data, const Model& model, Point scores, const SmoOptions& options);
};

/// `KktReport::of`, as work that can be paused. For a plane, `sizes` are the data's `magnitudes`.
Task<KktReport> kkt_in_slices(const Dataset& data, const Model& model, Point scores, const SmoOptions& options,
                              Point sizes);

/// α = C. A hard margin has no C to reach, even for an α beyond the range of doubles.
inline bool at_penalty(double alpha, double penalty) { return alpha >= penalty && std::isfinite(penalty); }

inline double slack_of(int label, double score) { return std::max(0.0, 1 - label * score); }

/// What a point's slack costs.
inline double price_of(double slack, double penalty, Loss loss) {
  return penalty * (loss == Loss::hinge ? slack : square(slack));
}

/// Each loss as the dual sees it: 0 ≤ α ≤ limit, with `ridge` added to the point's own K(x, x).
struct DualTerms {
  Vector limits;  ///< C, or infinity for the squared hinge
  Vector ridges;  ///< 0, or 1/2C for the squared hinge

  static DualTerms of(const Dataset& data, const SmoOptions& options);
};

/// b = yⱼ − Σ αᵢyᵢK(xᵢ, xⱼ), for a support vector j with αⱼ < C.
struct BiasFromPoint {
  double sum;
  double b;

  static BiasFromPoint of(const Dataset& data, const Model& model, std::size_t j);
};

}  // namespace novikoff
