#include "core/model/metrics.hpp"

#include <algorithm>
#include <bit>

namespace novikoff {
namespace {

/// max(0, value) with no branch, since errors come in no order that a processor could predict.
double unless_negative(double value) {
  return std::bit_cast<double>(std::bit_cast<std::int64_t>(value) & -static_cast<std::int64_t>(value > 0));
}

}  // namespace

Fit Fit::of(const Dataset& data, Point scores) {
  Fit fit;
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (!is_mistake(data.label(i), scores[i])) continue;
    ++fit.errors;
    fit.loss += std::abs(scores[i]);
  }
  return fit;
}

Confusion Confusion::of(const Dataset& data, Point scores) {
  Confusion confusion;
  for (std::size_t i = 0; i < data.size(); ++i) confusion.count(data.label(i), scores[i]);
  return confusion;
}

void Confusion::count(int label, double score) {
  // With no branch, since labels come in no order that a processor could predict.
  const auto actual = static_cast<std::size_t>(label > 0);
  const auto predicted = static_cast<std::size_t>(sign(score) > 0);
  true_positive += actual * predicted;
  false_negative += actual * (1 - predicted);
  false_positive += (1 - actual) * predicted;
  true_negative += (1 - actual) * (1 - predicted);
}

Margins Margins::of(const Dataset& data, const Plane& plane) {
  Vector scores(data.size());
  for (std::size_t i = 0; i < data.size(); ++i) scores[i] = plane.score(data.point(i));
  return of(data, std::move(scores), norm(plane.w));
}

Margins Margins::of(const Dataset& data, Vector scores, double length) {
  Margins margins{std::move(scores), length};
  for (std::size_t i = 0; i < data.size(); ++i) {
    margins.functional[i] *= data.label(i);
    if (margins.functional[i] < margins.functional[margins.closest]) margins.closest = i;
  }
  return margins;
}

double soft_margin_objective(const Dataset& data, Point w, Point scores, double penalty) {
  double slack = 0;
  for (std::size_t i = 0; i < data.size(); ++i) slack += unless_negative(1 - data.label(i) * scores[i]);
  return dot(w, w) / 2 + penalty * slack;
}

double augmented_margin(const Dataset& data, const Plane& plane) {
  const Margins margins = Margins::of(data, plane);
  const double length = norm(plane.augmented());
  return length == 0 ? 0 : margins.functional[margins.closest] / length;
}

}  // namespace novikoff
