#include "core/learn/svm/kkt.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "core/numeric/double_double.hpp"

namespace novikoff {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// The slack that α accounts for: α/2C for the squared hinge, and otherwise 0, even for an infinite α.
double slack_given_by(double alpha, double ridge) { return ridge > 0 ? ridge * alpha : 0; }

Role role_of(double alpha, double margin, double given, double limit, double tolerance) {
  const bool bounded = at_penalty(alpha, limit);
  const double reach = margin + given;
  if ((!bounded && reach < 1 - tolerance) || (alpha > 0 && reach > 1 + tolerance)) return Role::violating;
  if (alpha == 0) return margin <= 1 + tolerance ? Role::touching : Role::outside;
  if (!bounded && given <= tolerance) return Role::support;
  return margin > 0 ? Role::bounded : Role::wrong_side;
}

/// Compares w with Σαyx. With a bias, Σαy = 0 lets the sum be taken about any point. That with the largest α keeps
/// digits that the origin would lose.
Task<> compare_with_alpha(KktReport& report, const Dataset& data, const Indices& support, const Vector& alpha,
                          const Vector& w, bool bias) {
  const Vector zero(w.size());
  const std::size_t heaviest =
      support.empty() ? 0 : std::ranges::max(support, {}, [&](std::size_t i) { return alpha[i]; });
  const Point origin = bias ? data.point(heaviest) : zero;
  Vector rest = w;
  Vector terms(w.size());
  co_await for_each_index(support.size(), std::uint64_t{3} * w.size(), [&](std::size_t s) {
    const std::size_t i = support[s];
    const double weight = alpha[i] * data.label(i);
    const Point x = data.point(i);
    for (std::size_t j = 0; j < x.size(); ++j) {
      const double term = weight * (x[j] - origin[j]);
      rest[j] -= term;
      terms[j] += std::abs(term);
    }
  });
  report.stationarity = norm(rest);
  const double rounding = (8 + std::sqrt(static_cast<double>(support.size()))) * epsilon<double>;
  for (std::size_t j = 0; j < w.size(); ++j) {
    if (std::abs(rest[j]) > rounding * terms[j]) report.dual_shortfall += rest[j] * (rest[j] / 2 - w[j]);
  }
}

/// How much of the error in x's score rounding can excuse: never so much that a wrong point is on the margin.
double score_rounding(Point x, const Plane& plane) {
  double terms = std::abs(plane.b);
  for (std::size_t j = 0; j < x.size(); ++j) terms += std::abs(plane.w[j] * x[j]);
  return std::min(0.5, static_cast<double>(x.size() + 4) * epsilon<double> * terms);
}

/// The same, worked out only for a point so `near` the margin that it could matter.
double excusable(Point x, const std::optional<Plane>& plane, bool near) {
  return plane && near ? score_rounding(x, *plane) : 0;
}

void set_role(KktReport& report, std::size_t i, Role role, double reach) {
  report.roles[i] = role;
  if (role == Role::violating) (reach < 1 ? report.feasible : report.complementary) = false;
}

/// `least` is the lowest y·f in each class.
double hard_primal(double square_norm, std::array<double, 2> least, bool bias) {
  const double reached = bias ? (least[0] + least[1]) / 2 : std::min(least[0], least[1]);  // with the best b
  return reached > 0 ? square_norm / 2 / reached / reached : infinity;
}

}  // namespace

KktReport KktReport::of(const Dataset& data, const Model& model, Point scores, double penalty, double tolerance) {
  return of(data, model, scores, {.penalty = penalty, .tolerance = tolerance});
}

KktReport KktReport::of(const Dataset& data, const Model& model, Point scores, const SmoOptions& options) {
  const Vector sizes = model.plane() ? data.magnitudes() : Vector{};
  return finished(kkt_in_slices(data, model, scores, options, sizes)).result();
}

Task<KktReport> kkt_in_slices(const Dataset& data, const Model& model, Point scores, const SmoOptions& options,
                              Point sizes) {
  DualTerms terms = DualTerms::of(data, options);
  const Vector weights = options.class_weights(data);
  KktReport report{.roles = std::vector(data.size(), Role::outside), .limits = std::move(terms.limits)};
  const std::optional<Plane> plane = model.plane();
  const double most_rounding = plane ? score_rounding(sizes, *plane) : 0;
  const Vector alpha = model.alphas();
  co_yield std::uint64_t{6} * data.size();

  double alpha_sum = 0;
  double ridge_sum = 0;                  // Σ α²/2C
  double loss = 0;                       // in units of C
  std::array least{infinity, infinity};  // y·f in each class
  const auto examine = [&](std::size_t i) {
    const int y = data.label(i);
    const double margin = y * scores[i];
    const double limit = report.limits[i];
    const double given = slack_given_by(alpha[i], terms.ridges[i]);
    const double reach = margin + given;
    if (alpha[i] > 0) {
      alpha_sum += alpha[i];
      if (given > 0) ridge_sum += given * alpha[i];
      report.balance += alpha[i] * y;
      report.box = std::max(report.box, alpha[i] - limit);
      report.complementarity = std::max(report.complementarity, reach - 1);
      report.square_norm += alpha[i] * y * (scores[i] - model.bias());
    }
    if (!at_penalty(alpha[i], limit)) report.feasibility = std::max(report.feasibility, 1 - reach);
    report.slack += slack_of(y, scores[i]);
    loss += price_of(slack_of(y, scores[i]), weights[data.class_of(i)], options.loss);
    const double rounding = excusable(data.point(i), plane, std::abs(reach - 1) <= most_rounding);
    set_role(report, i, role_of(alpha[i], margin, given, limit, std::max(options.tolerance, rounding)), reach);
  };
  // Most points have α = 0 and lie clear of the band. They add nothing to any sum.
  const double clear = 1 + 2 * std::max(options.tolerance, most_rounding);
  co_await in_blocks(data.size(), 10, [&](std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last; ++i) {
      const double margin = data.label(i) * scores[i];
      if (double& lowest = least[data.label(i) > 0 ? 0 : 1]; margin < lowest) [[unlikely]]
        lowest = margin;
      if (alpha[i] != 0 || !(margin > clear)) examine(i);
    }
  });
  report.balance = options.bias ? std::abs(report.balance) : 0;
  report.square_norm = plane ? dot(plane->w, plane->w) : std::max(0.0, report.square_norm);
  if (plane) co_await compare_with_alpha(report, data, model.support(), alpha, plane->w, options.bias);

  report.balanced = report.balance <= 1e-9 * alpha_sum;
  report.stationary = report.stationarity <= 1e-9 * alpha_sum * norm(sizes);

  report.dual = alpha_sum - (report.square_norm + ridge_sum) / 2;
  report.primal = std::isfinite(options.penalty) ? report.square_norm / 2 + options.penalty * loss
                                                 : hard_primal(report.square_norm, least, options.bias);
  co_return report;
}

DualTerms DualTerms::of(const Dataset& data, const SmoOptions& options) {
  DualTerms terms{options.penalties(data), Vector(data.size())};
  for (std::size_t i = 0; i < data.size() && options.loss == Loss::squared_hinge; ++i) {
    terms.ridges[i] = 0.5 / std::exchange(terms.limits[i], infinity);
  }
  return terms;
}

BiasFromPoint BiasFromPoint::of(const Dataset& data, const Model& model, std::size_t j) {
  // Σ αᵢyᵢxᵢ·xⱼ is w·xⱼ, which loses fewer digits than the terms do.
  const std::optional<Plane> plane = model.plane();
  const double sum = plane ? dot(plane->w, data.point(j)) : model.score(data.point(j)) - model.bias();
  return {sum, data.label(j) - sum};
}

}  // namespace novikoff
