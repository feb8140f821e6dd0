#include "core/lab/kernel_features.hpp"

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

KernelFeatures::KernelFeatures(SharedData data, Kernel kernel, bool bias)
    : data_(std::move(data)), kernel_(kernel), bias_(bias), rows_(data_->size()), taken_(data_->size()) {
  for (std::size_t i = 0; i < data_->size(); ++i) diagonal_.push_back(product(i, i));
  residual_ = diagonal_;
  choose_pivot();
}

bool KernelFeatures::advance(Budget& budget) {
  while (!done_ && !budget.spent()) {
    if (!taken_[next_row_]) {
      extend_row(next_row_);
      budget.spend(std::uint64_t{12} * (rank_ + data_->features()));
    }
    budget.spend(8);
    if (++next_row_ == data_->size()) choose_pivot();
  }
  return done_;
}

double KernelFeatures::unexplained(std::size_t i) const {
  return residual_[i] > 0 ? residual_[i].hi / diagonal_[i].hi : 0;
}

void KernelFeatures::choose_pivot() {
  for (std::size_t i = 0; i < data_->size(); ++i) {
    if (unexplained(i) > unexplained(pivot_)) pivot_ = i;
  }
  const double noise = 64 * product_error();
  const bool complete = unexplained(pivot_) <= noise;
  too_large_ = !complete && (rank_ + 1) * data_->size() > max_values;
  done_ = complete || too_large_;
  if (done_) return;

  least_pivot_ = std::min(least_pivot_, unexplained(pivot_));
  rows_[pivot_].push_back(sqrt(std::exchange(residual_[pivot_], 0)));
  taken_[pivot_] = true;
  ++rank_;
  next_row_ = 0;
}

void KernelFeatures::extend_row(std::size_t i) {
  const auto& pivot_row = rows_[pivot_];
  DoubleDouble value = product(i, pivot_);
  for (std::size_t j = 0; j + 1 < rank_; ++j) value -= rows_[i][j] * pivot_row[j];
  value /= pivot_row.back();
  rows_[i].push_back(value);
  residual_[i] -= value * value;
}

Dataset KernelFeatures::points() const {
  Dataset result(std::max<std::size_t>(rank_, 1));
  for (std::size_t i = 0; i < data_->size(); ++i) {
    Vector row(rows_[i].begin(), rows_[i].end());
    row.resize(result.features());
    result.add(row, data_->label(i));
  }
  return result;
}

bool KernelFeatures::whole() const {
  if (kernel_.type == KernelType::rbf) return false;
  return static_cast<double>(rank_) >= dimensions(kernel_, data_->features(), bias_) ||
         (rank_ > 1 && least_pivot_ > 1e-12);
}

}  // namespace novikoff
