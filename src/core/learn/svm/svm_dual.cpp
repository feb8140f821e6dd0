#include "core/learn/svm/svm_dual.hpp"

#include <algorithm>

#include "core/learn/svm/origin.hpp"
#include "core/numeric/double_double.hpp"

namespace novikoff {
namespace {

/// Where rounding keeps a model from the tolerance, it still counts as converged within this.
constexpr double loosest_tolerance = 1e-3;

}  // namespace

SvmDual::SvmDual(SharedData points, const SmoOptions& settings, Kernel similarity)
    : DualTerms(of(*points, settings)),
      data(std::move(points)),
      options(settings),
      kernel(similarity),
      origin(kernel.linear() && options.bias ? origin_among(*data) : Vector{}) {}

PairSelection SvmDual::selection(Point alpha, Point implied_bias) const {
  return {data->labels(), alpha, implied_bias, options.penalty, options.standard() ? Point() : limits};
}

Vector SvmDual::weights(Point alpha) const {
  Vector w(data->features());
  for (std::size_t i = 0; i < alpha.size(); ++i) {
    if (alpha[i] <= 0) continue;
    const double weight = alpha[i] * data->label(i);
    const Point x = data->point(i);
    for (std::size_t j = 0; j < w.size(); ++j) w[j] += weight * (origin.empty() ? x[j] : x[j] - origin[j]);
  }
  return w;
}

Model SvmDual::model(Point alpha, double bias, const Model* sibling) const {
  Plane plane{kernel.linear() ? weights(alpha) : Vector(), bias};
  if (!origin.empty()) plane.b -= dot(plane.w, origin);
  return {data, kernel, alpha, std::move(plane), 1, sibling};
}

Snapshot SvmDual::snapshot(const Progress& progress, const Event& last, Point alpha, double bias_before,
                           double bias) const {
  Snapshot result;
  result.progress = progress;
  result.before = result.working = model(alpha, bias);
  if (progress.steps == 0) return result;
  Vector earlier(alpha.begin(), alpha.end());
  if (const auto* pair = std::get_if<PairStep>(&last)) {
    earlier[pair->points[0]] = pair->before[0];
    earlier[pair->points[1]] = pair->before[1];
  } else if (const auto* single = std::get_if<SingleStep>(&last)) {
    earlier[single->point] = single->before;
  }
  result.before = model(earlier, bias_before, &result.working);
  result.step = last;
  return result;
}

/// With no C to stop it, α runs off along a flat line.
std::optional<Stop> SvmDual::overflow(double alpha, double largest, bool hopeless) {
  if (alpha * std::max(1.0, largest) <= 1e290) return std::nullopt;
  return hopeless ? Stop::not_separable : Stop::range;
}

Task<Vector> SvmDual::sums_from_alpha(Vector alpha, Vector implied_bias, double bias, double drift,
                                      const GramMatrix* gram) const {
  const Model now = model(alpha, bias);
  const Indices& support = now.support();
  const Dataset& vectors = now.support_vectors();
  Vector factors;
  for (const std::size_t j : support) factors.push_back(alpha[j] * data->label(j));
  Vector similarities(support.size());
  Vector sums(alpha.size());
  for (std::size_t i = 0; i < sums.size(); ++i) {
    sums[i] = other_part(i, alpha[i], implied_bias[i]);
    // A point with α = 0 that is surely outside the band has no part in the KKT residuals or in the primal.
    if (alpha[i] == 0 && data->label(i) * (bias - implied_bias[i]) > options.tolerance + drift) continue;
    if (const Point row = gram != nullptr ? gram->kept_row(i) : Point(); row.empty()) {
      kernel.against(data->point(i), vectors.rows(0, vectors.size()), similarities);
    } else {
      for (std::size_t s = 0; s < support.size(); ++s) similarities[s] = row[support[s]];
    }
    sums[i] = dot(factors, similarities);
    co_yield now.cost();
  }
  co_return sums;
}

/// A score is a sum of terms αK. Where those are huge, its place on the margin may be an accident of rounding.
bool SvmDual::meets_kkt(Point alpha, Point scores, Point self_products) const {
  const double allowed = std::max(options.tolerance, loosest_tolerance);
  double terms = 0;
  for (std::size_t i = 0; i < alpha.size(); ++i) terms += alpha[i] * std::sqrt(self_products[i]);
  for (std::size_t i = 0; i < alpha.size(); ++i) {
    const double excess = data->label(i) * scores[i] - 1 + ridges[i] * alpha[i];
    if ((alpha[i] > 0 && excess > allowed) || (alpha[i] < limits[i] && excess < -allowed)) return false;
    if (!(epsilon<double> * terms * std::sqrt(self_products[i]) <= allowed + std::abs(excess))) return false;
  }
  return true;
}

}  // namespace novikoff
