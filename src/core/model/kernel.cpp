#include "core/model/kernel.hpp"

#include "core/numeric/exponential.hpp"
#include "core/numeric/products.hpp"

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

/// d ← exp(−scale·d)
void decay(std::span<double> values, double scale) {
  std::size_t i = 0;
  // Each exponential is one long chain of operations, so four go side by side.
  for (; i + 8 <= values.size(); i += 8) {
    double* const group = &values[i];
    const std::array results{exponential(-scale * load(group)), exponential(-scale * load(group + 2)),
                             exponential(-scale * load(group + 4)), exponential(-scale * load(group + 6))};
    for (std::size_t k = 0; k < results.size(); ++k) store(group + 2 * k, results[k]);
  }
  for (; i + 2 <= values.size(); i += 2) store(&values[i], exponential(-scale * load(&values[i])));
  if (i < values.size()) values[i] = exponential(both(-scale * values[i]))[0];
}

}  // namespace

double Kernel::operator()(Point x, Point z) const {
  switch (type) {
    case KernelType::linear: return dot(x, z);
    case KernelType::polynomial: return power(scale * dot(x, z) + offset, degree);
    case KernelType::rbf: return exponential(both(-scale * square_distance(x, z)))[0];
  }
  std::unreachable();
}

void Kernel::finish(std::span<double> values) const {
  if (type == KernelType::rbf) decay(values, scale);
  if (type != KernelType::polynomial) return;
  for (double& value : values) value = power(scale * value + offset, degree);
}

void Kernel::against(Point x, Point rows, std::span<double> out) const {
  (type == KernelType::rbf ? square_distances : dots)(x, rows, out);
  finish(out);
}

bool Kernel::fits(const Dataset& data) const {
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (!((*this)(data.point(i), data.point(i)) <= largest_value)) return false;
  }
  return true;
}

}  // namespace novikoff
