#include "core/learn/svm/kkt.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/numeric/double_double.hpp"

namespace novikoff {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

Role role_of(double alpha, double margin, double penalty, double tolerance) {
  const bool bounded = at_penalty(alpha, penalty);
  if ((!bounded && margin < 1 - tolerance) || (alpha > 0 && margin > 1 + tolerance)) return Role::violating;
  if (alpha == 0) return margin <= 1 + tolerance ? Role::touching : Role::outside;
  if (!bounded) return Role::support;
  return margin > 0 ? Role::bounded : Role::wrong_side;
}

/// Σαy = 0 lets the sum be taken about any point. That with the largest α keeps digits that the origin would lose.
double stationarity_of(const Dataset& data, const Indices& support, const Vector& alpha, Vector w) {
  const Point origin = data.point(static_cast<std::size_t>(std::ranges::max_element(alpha) - alpha.begin()));
  for (const std::size_t i : support) {
    const double weight = alpha[i] * data.label(i);
    for (std::size_t j = 0; j < w.size(); ++j) w[j] -= weight * (data.point(i)[j] - origin[j]);
  }
  return norm(w);
}

/// How much of the error in x's score rounding can excuse: never so much that a wrong point is on the margin.
double score_rounding(Point x, const Plane& plane) {
  double terms = std::abs(plane.b);
  for (std::size_t j = 0; j < x.size(); ++j) terms += std::abs(plane.w[j] * x[j]);
  return std::min(0.5, static_cast<double>(x.size() + 4) * epsilon<double> * terms);
}

}  // namespace

KktReport KktReport::of(const Dataset& data, const Model& model, Point scores, double penalty, double tolerance) {
  KktReport report;
  const std::optional<Plane> plane = model.plane();
  const Vector sizes = plane ? data.magnitudes() : Vector{};
  const double most_rounding = plane ? score_rounding(sizes, *plane) : 0;

  const Vector alpha = model.alphas();
  double alpha_sum = 0;
  std::array least{infinity, infinity};  // y·f in each class
  report.roles.resize(data.size());
  for (std::size_t i = 0; i < data.size(); ++i) {
    const int y = data.label(i);
    const double margin = y * scores[i];
    if (alpha[i] > 0) {
      alpha_sum += alpha[i];
      report.balance += alpha[i] * y;
      report.box = std::max(report.box, alpha[i] - penalty);
      report.complementarity = std::max(report.complementarity, margin - 1);
      report.square_norm += alpha[i] * y * (scores[i] - model.bias());
    }
    if (!at_penalty(alpha[i], penalty)) report.feasibility = std::max(report.feasibility, 1 - margin);
    report.slack += slack_of(y, scores[i]);
    const double rounding = plane && std::abs(margin - 1) <= most_rounding ? score_rounding(data.point(i), *plane) : 0;
    report.roles[i] = role_of(alpha[i], margin, penalty, std::max(tolerance, rounding));
    if (report.roles[i] == Role::violating) (margin < 1 ? report.feasible : report.complementary) = false;
    double& lowest = least[y > 0 ? 0 : 1];
    lowest = std::min(lowest, margin);
  }
  report.balance = std::abs(report.balance);
  report.square_norm = plane ? dot(plane->w, plane->w) : std::max(0.0, report.square_norm);
  if (plane) report.stationarity = stationarity_of(data, model.support(), alpha, plane->w);

  report.balanced = report.balance <= 1e-9 * alpha_sum;
  report.stationary = report.stationarity <= 1e-9 * alpha_sum * norm(sizes);

  report.dual = alpha_sum - report.square_norm / 2;
  const double reached = (least[0] + least[1]) / 2;  // with the best b
  if (std::isfinite(penalty)) {
    report.primal = report.square_norm / 2 + penalty * report.slack;
  } else {
    report.primal = reached > 0 ? report.square_norm / 2 / reached / reached : infinity;
  }
  return report;
}

BiasFromPoint BiasFromPoint::of(const Dataset& data, const Model& model, std::size_t j) {
  // Σ αᵢyᵢxᵢ·xⱼ is w·xⱼ, which loses fewer digits than the terms do.
  const std::optional<Plane> plane = model.plane();
  const double sum = plane ? dot(plane->w, data.point(j)) : model.score(data.point(j)) - model.bias();
  return {sum, data.label(j) - sum};
}

}  // namespace novikoff
