#include "core/kkt.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/double_double.hpp"

namespace novikoff {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

Role role_of(double alpha, double margin, double penalty, double tolerance) {
  if ((alpha < penalty && margin < 1 - tolerance) || (alpha > 0 && margin > 1 + tolerance)) return Role::violating;
  if (alpha == 0) return margin <= 1 + tolerance ? Role::touching : Role::outside;
  if (alpha < penalty) return Role::support;
  return margin > 0 ? Role::bounded : Role::wrong_side;
}

/// Σαy = 0 lets the sum be taken about any point. One of the data's own keeps digits that the origin would lose.
double stationarity_of(const Dataset& data, const Model& model, Vector w) {
  for (const std::size_t i : model.support()) {
    const double weight = model.alpha(i) * data.label(i);
    for (std::size_t j = 0; j < w.size(); ++j) w[j] -= weight * (data.point(i)[j] - data.point(0)[j]);
  }
  return norm(w);
}

double score_rounding(Point sizes, const Plane& plane) {
  double terms = std::abs(plane.b);
  for (std::size_t j = 0; j < sizes.size(); ++j) terms += std::abs(plane.w[j]) * sizes[j];
  return static_cast<double>(sizes.size() + 4) * epsilon<double> * terms;
}

}  // namespace

KktReport KktReport::of(const Dataset& data, const Model& model, Point scores, double penalty, double tolerance) {
  KktReport report;
  const std::optional<Plane> plane = model.plane();
  const Vector sizes = plane ? data.magnitudes() : Vector{};
  if (plane) tolerance = std::max(tolerance, score_rounding(sizes, *plane));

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
    if (alpha[i] < penalty) report.feasibility = std::max(report.feasibility, 1 - margin);
    report.slack += slack_of(y, scores[i]);
    report.roles[i] = role_of(alpha[i], margin, penalty, tolerance);
    if (report.roles[i] == Role::violating) (margin < 1 ? report.feasible : report.complementary) = false;
    double& lowest = least[y > 0 ? 0 : 1];
    lowest = std::min(lowest, margin);
  }
  report.balance = std::abs(report.balance);
  report.square_norm = plane ? dot(plane->w, plane->w) : std::max(0.0, report.square_norm);
  if (plane) report.stationarity = stationarity_of(data, model, plane->w);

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
  const double sum = model.score(data.point(j)) - model.bias();
  return {sum, data.label(j) - sum};
}

}  // namespace novikoff
