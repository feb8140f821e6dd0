#include "core/kernel.hpp"

namespace novikoff {
namespace {

/// By repeated squaring, which is exact on the small whole numbers of a worked example.
double power(double base, int exponent) {
  double result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result *= base;
    base *= base;
  }
  return result;
}

double square_distance(Point x, Point z) {
  double sum = 0;
  for (std::size_t j = 0; j < x.size(); ++j) sum += square(x[j] - z[j]);
  return sum;
}

}  // namespace

double Kernel::operator()(Point x, Point z) const {
  switch (type) {
    case KernelType::linear: return dot(x, z);
    case KernelType::polynomial: return power(scale * dot(x, z) + offset, degree);
    case KernelType::rbf: return std::exp(-scale * square_distance(x, z));
  }
  std::unreachable();
}

Result<void> Kernel::check() const {
  if (!std::isfinite(scale) || scale <= 0) return fail(ErrorCode::option, "The kernel's gamma must be positive.");
  if (!std::isfinite(offset) || offset < 0) return fail(ErrorCode::option, "The kernel's coef0 must be 0 or more.");
  if (degree < 1 || degree > max_degree) return fail(ErrorCode::option, "The kernel's degree must be from 1 to 100.");
  return {};
}

bool Kernel::fits(const Dataset& data) const {
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (!((*this)(data.point(i), data.point(i)) <= 1e250)) return false;
  }
  return true;
}

}  // namespace novikoff
