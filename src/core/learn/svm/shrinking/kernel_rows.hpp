#pragma once

#include "core/learn/svm/shrinking/packed_points.hpp"
#include "core/learn/svm/shrinking/row_cache.hpp"
#include "core/learn/svm/svm_dual.hpp"

namespace novikoff {

using SharedIndices = std::shared_ptr<const Indices>;

/// The Gram matrix for `ShrinkingSmo`: whole rows, and the rows within one working set. All copies of a trainer share
/// it. What is cached never changes a value.
class KernelRows {
 public:
  explicit KernelRows(const SvmDual& dual);

  /// Lays out the points. Nothing else may be called until this is true.
  bool prepare(Budget& budget);
  [[nodiscard]] const PackedPoints& points() const { return all_.result(); }
  /// K(x, x), and the same with the ridges.
  [[nodiscard]] const Vector& self_products() const { return self_products_; }
  [[nodiscard]] const Vector& diagonal() const { return diagonal_; }
  [[nodiscard]] double largest() const { return largest_; }

  /// Makes this the working set. True once its rows can be asked for.
  bool focus_on(const SharedIndices& members, Budget& budget);
  /// Of a place in the working set, against that set. It stays valid across one further call.
  Point row(std::size_t place, Budget& budget);
  /// Of any point, against them all.
  Point whole_row(std::size_t i, Budget& budget);
  /// This point's α has met a bound, so its whole row is not likely to be wanted again.
  void spare(std::size_t i) { whole_rows_.spare(i); }

 private:
  [[nodiscard]] bool focus_is_whole() const { return members_->size() == diagonal_.size(); }
  /// The row at this place in a cache, which is that of the point i.
  RowCache::Found find(RowCache& cache, std::size_t place, std::size_t i);

  Point ridges_;
  Task<PackedPoints> all_;
  Vector self_products_, diagonal_;
  double largest_ = 0;
  RowCache whole_rows_;
  std::vector<bool> was_wanted_;  ///< each point's row
  std::size_t rows_wanted_ = 0;

  SharedIndices members_;
  std::optional<Task<PackedPoints>> subset_;
  RowCache rows_;
};

}  // namespace novikoff
