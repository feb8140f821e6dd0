#include "core/bounds/kernel_features.hpp"

#include <algorithm>

namespace novikoff {
namespace {

/// The dimension of a linear or polynomial kernel's feature space: the number of monomials.
double dimensions(const Kernel& kernel, std::size_t features, bool bias) {
  const double one = bias ? 1 : 0;
  if (kernel.linear()) return static_cast<double>(features) + one;
  const double variables = static_cast<double>(features) + (kernel.offset > 0 ? 1 : 0);
  double count = 1;
  for (int d = 1; d <= kernel.degree; ++d) count = count * (variables + d - 1) / d;
  return kernel.offset > 0 ? count : count + one;
}

/// K(x, z) in 32 digits; for RBF, in 16.
DoubleDouble precise_kernel(const Kernel& kernel, Point x, Point z) {
  if (kernel.type == KernelType::rbf) return kernel(x, z);
  DoubleDouble product;
  for (std::size_t j = 0; j < x.size(); ++j) product += DoubleDouble(x[j]) * z[j];
  if (kernel.linear()) return product;
  const DoubleDouble base = product * kernel.scale + kernel.offset;
  DoubleDouble power = base;
  for (int d = 1; d < kernel.degree; ++d) power *= base;
  return power;
}

}  // namespace

DoubleDouble KernelFeatures::product(std::size_t i, std::size_t j) const {
  return precise_kernel(kernel_, data_->point(i), data_->point(j)) + (bias_ ? 1 : 0);
}

double KernelFeatures::product_error() const {
  const auto roundings = static_cast<double>(data_->features() + 4);
  // A relative error δ in the exponent t moves exp(−t) by δ·t·exp(−t), which is less than δ.
  if (kernel_.type == KernelType::rbf) return roundings * epsilon<double>;
  return 4 * roundings * (kernel_.linear() ? 1 : kernel_.degree) * epsilon<DoubleDouble>;
}

Task<std::optional<Dataset>> KernelFeatures::factorise() {
  const std::size_t size = data_->size();
  diagonal_.reserve(size);
  residual_.reserve(size);
  co_await for_each_index(size, std::uint64_t{12} * (data_->features() + 3),
                          [&](std::size_t i) { residual_.push_back(diagonal_.emplace_back(product(i, i))); });
  width_ = std::min(size, max_values / size);
  factor_.resize(size * width_);
  taken_.resize(size);

  for (std::size_t pivot = 0;;) {
    co_await for_each_index(size, 8, [&](std::size_t i) { pivot = unexplained(i) > unexplained(pivot) ? i : pivot; });
    if (unexplained(pivot) <= 64 * product_error()) break;
    if (rank_ == width_) co_return std::nullopt;
    co_await add_column(pivot);
  }

  Dataset points(std::max<std::size_t>(rank_, 1));
  Vector row(points.features());
  co_await for_each_index(size, rank_ + 16, [&](std::size_t i) {
    for (std::size_t j = 0; j < rank_; ++j) row[j] = factor_[i * width_ + j].hi;
    points.add(row, data_->label(i));
  });
  co_return points;
}

double KernelFeatures::unexplained(std::size_t i) const {
  return residual_[i] > 0 ? residual_[i].hi / diagonal_[i].hi : 0;
}

Task<> KernelFeatures::add_column(std::size_t pivot) {
  const auto row_of = [&](std::size_t i) { return std::span(factor_).subspan(i * width_, rank_ + 1); };
  least_pivot_ = std::min(least_pivot_, unexplained(pivot));
  const auto pivot_row = row_of(pivot);
  pivot_row.back() = sqrt(std::exchange(residual_[pivot], 0));
  taken_[pivot] = true;
  co_await for_each_index(data_->size(), std::uint64_t{12} * (rank_ + data_->features() + 3), [&](std::size_t i) {
    if (taken_[i]) return;
    const auto row = row_of(i);
    DoubleDouble value = product(i, pivot);
    for (std::size_t j = 0; j < rank_; ++j) value -= row[j] * pivot_row[j];
    row.back() = value / pivot_row.back();
    residual_[i] -= row.back() * row.back();
  });
  ++rank_;
}

bool KernelFeatures::whole() const {
  if (kernel_.type == KernelType::rbf) return false;
  return static_cast<double>(rank_) >= dimensions(kernel_, data_->features(), bias_) ||
         (rank_ > 1 && least_pivot_ > 1e-12);
}

}  // namespace novikoff
