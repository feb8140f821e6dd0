#pragma once

#include <optional>

#include "core/model/kernel.hpp"
#include "core/numeric/double_double.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// Coordinates for the points φ̂(xᵢ), in an orthonormal basis of their span: the rows of L in K̂ = LLᵀ, by Cholesky's
/// method with pivoting. Each column takes in the point that is least well described so far. Eigen would need all
/// N² values of K̂, where this works out only the columns that it takes.
class KernelFeatures {
 public:
  /// The most values in L. Any kernel fits on 1,000 points, and one with few dimensions on many more.
  static constexpr std::size_t max_values = 1'000'000;

  /// K̂ is K + 1 with a bias, and K without.
  KernelFeatures(SharedData data, Kernel kernel, bool bias) : data_(std::move(data)), kernel_(kernel), bias_(bias) {}

  /// The rows of L, with the points' labels; empty if it would be too large. The kernel fits the data. Call it once.
  Task<std::optional<Dataset>> factorise();
  /// K̂(xᵢ, xⱼ)
  [[nodiscard]] DoubleDouble product(std::size_t i, std::size_t j) const;
  /// `product` is within this share of ‖φ̂(xᵢ)‖·‖φ̂(xⱼ)‖ of the truth.
  [[nodiscard]] double product_error() const;
  [[nodiscard]] bool bias() const { return bias_; }
  [[nodiscard]] const std::vector<DoubleDouble>& diagonal() const { return diagonal_; }
  /// No dimension can have been lost to rounding: L has all that the kernel has, or its columns ended abruptly.
  [[nodiscard]] bool whole() const;

 private:
  /// The share of K̂(xᵢ, xᵢ) that L does not yet account for.
  [[nodiscard]] double unexplained(std::size_t i) const;
  /// Adds the column in which this point's row ends.
  Task<> add_column(std::size_t pivot);

  SharedData data_;
  Kernel kernel_;
  bool bias_;
  std::vector<DoubleDouble> diagonal_, residual_;
  std::vector<DoubleDouble> factor_;  ///< L, with room for `width_` columns in each row
  std::size_t width_ = 0;
  std::size_t rank_ = 0;
  std::vector<bool> taken_;
  double least_pivot_ = 1;
};

}  // namespace novikoff
