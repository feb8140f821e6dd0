#include "core/margin_problem.hpp"

#include <algorithm>

namespace novikoff {
namespace {

/// The least coordinate but 0, taken no lower than 2⁻¹⁴⁰ of its feature's size: each bit here costs time.
double finest_of(const Dataset& data, const Vector& sizes) {
  double finest = limits::magnitude;
  for (std::size_t i = 0; i < data.size(); ++i) {
    const Point x = data.point(i);
    for (std::size_t j = 0; j < x.size(); ++j) {
      if (x[j] != 0) finest = std::min(finest, std::max(std::abs(x[j]), 0x1p-140 * sizes[j]));
    }
  }
  return finest;
}

}  // namespace

MarginProblem::MarginProblem(SharedData data, MarginKind kind)
    : data_(std::move(data)), kind_(kind), sizes_(data_->magnitudes()), finest_(finest_of(*data_, sizes_)) {
  if (kind == MarginKind::augmented) {
    sizes_.push_back(1);
    finest_ = std::min(finest_, 1.0);
  }
  BigFloat::Sum sum;
  for (const double size : sizes_) sum.add(size, size);
  square_size_ = sum.value();
}

double MarginProblem::score_error(const Vector& v) const {
  // A weight that was rounded to a subnormal number is off by as much as the least normal one would be.
  constexpr double least = 0x1p-1022;
  double terms = least;
  for (std::size_t j = 0; j < v.size(); ++j) terms += (std::abs(v[j]) + least) * sizes_[j];
  return static_cast<double>(v.size() + 2) * epsilon<double> * terms;
}

BigFloat MarginProblem::exact_score(std::size_t i, const std::vector<BigFloat>& v) const {
  const Point x = data_->point(i);
  const double y = data_->label(i);
  BigFloat::Sum sum;
  for (std::size_t j = 0; j < x.size(); ++j) sum.add(v[j], y * x[j]);
  if (kind_ == MarginKind::augmented) sum.add(v.back(), y);
  return sum.value();
}

std::vector<BigFloat> MarginProblem::exact_sum(const ExactWeights& weights) const {
  std::vector<BigFloat::Sum> sums(dimension());
  for (const auto& [i, weight] : weights) {
    const Point x = data_->point(i);
    const double y = data_->label(i);
    for (std::size_t j = 0; j < x.size(); ++j) sums[j].add(weight, y * x[j]);
    if (kind_ == MarginKind::augmented) sums.back().add(weight, y);
  }
  std::vector<BigFloat> result;
  result.reserve(sums.size());
  for (const BigFloat::Sum& sum : sums) result.push_back(sum.value());
  return result;
}

/// A relative gap δ leaves v within √(2δ)‖v‖ of the best, and so each score, and b, within √(2δ)‖v‖R. This δ makes that
/// 2⁻⁵⁰; and less again if a coordinate is so small that it can only break ties, which it does by its square.
BigFloat MarginProblem::tolerance(const BigFloat& square_norm) const {
  const int spread = square_size_.magnitude() + std::max(square_norm.magnitude(), -2 * std::ilogb(finest_));
  return BigFloat::power_of_two(-103 - std::max(0, spread));
}

}  // namespace novikoff
