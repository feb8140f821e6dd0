#include "core/lab/soft_bound.hpp"

#include <algorithm>

namespace novikoff {
namespace {

/// C: how often a point on the wrong side is expected to be corrected.
constexpr double expected_corrections = 10;

}  // namespace

double SoftBound::deviation(Point corrections) const {
  double sum = 0;
  for (std::size_t i = 0; i < corrections.size(); ++i) {
    sum += corrections[i] * square(std::max(0.0, 1 - margins[i] / gamma));
  }
  return gamma * std::sqrt(sum);
}

double SoftBound::limit(Point corrections) const {
  constexpr double rounding = 1 + 1e-12;  // keeps the result above the true one
  return rounding * square((radius.length + deviation(corrections)) / gamma);
}

SoftBoundSolver::SoftBoundSolver(SharedData data, bool bias)
    : data_(std::move(data)),
      bias_(bias),
      result_{Radius::of(*data_, bias)},
      v_{Vector(data_->features())},
      alpha_(data_->size()),
      order_(data_->complement({})),
      sweeps_left_(std::clamp<std::size_t>(20'000'000 / (data_->size() * (data_->features() + 8)), 4, 100)) {}

bool SoftBoundSolver::advance(Budget& budget) {
  while (sweeps_left_ > 0 && !budget.spent()) {
    // Drawing one point at a time spreads each sweep's shuffle over the slices.
    std::swap(order_[position_], order_[position_ + random_.below(order_.size() - position_)]);
    descend(order_[position_]);
    budget.spend(3 * data_->features() + 16);
    if (++position_ < order_.size()) continue;
    position_ = 0;
    if (--sweeps_left_ == 0) conclude();
  }
  return sweeps_left_ == 0;
}

/// The best αᵢ ≥ 0 for the others as they are, keeping v = Σ αyx̂/R².
void SoftBoundSolver::descend(std::size_t i) {
  const double square_radius = result_.radius.squared.hi;
  if (square_radius < 1 / square(limits::magnitude)) return;
  const Point x = data_->point(i);
  const int y = data_->label(i);
  const double one = bias_ ? 1 : 0;
  const double slope = y * v_.score(x) - 1 + alpha_[i] / expected_corrections;
  const double curvature = (dot(x, x) + one) / square_radius + 1 / expected_corrections;
  const double change = std::max(-alpha_[i], -slope / curvature);
  alpha_[i] += change;
  add_scaled(v_.w, y * change / square_radius, x);
  v_.b += y * change / square_radius * one;
}

void SoftBoundSolver::conclude() {
  if (norm(v_.augmented()) == 0) v_.w[0] = 1;
  const double length = norm(v_.augmented());
  result_.separator = v_.scaled(1 / length);
  // On data such as XOR v is near 0. No point has a margin beyond R, so a larger γ would mean nothing.
  result_.gamma = result_.radius.length > 0 ? std::min(1 / length, result_.radius.length) : 1;
  for (std::size_t i = 0; i < data_->size(); ++i) {
    result_.margins.push_back(data_->label(i) * result_.separator.score(data_->point(i)));
  }
}

}  // namespace novikoff
