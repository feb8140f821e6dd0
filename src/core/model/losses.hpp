#pragma once

#include <algorithm>

#include "core/numeric/vector.hpp"

/// What a point costs, as a function of its functional margin m = y·f(x).
namespace novikoff {

constexpr double zero_one_loss(double m) { return m <= 0 ? 1 : 0; }
constexpr double perceptron_loss(double m) { return std::max(0.0, -m); }
constexpr double hinge_loss(double m) { return std::max(0.0, 1 - m); }
constexpr double squared_hinge_loss(double m) { return square(hinge_loss(m)); }
/// (y − f)², since y² = 1.
constexpr double squared_loss(double m) { return square(1 - m); }

}  // namespace novikoff
