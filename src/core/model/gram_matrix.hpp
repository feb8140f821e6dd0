#pragma once

#include "core/model/kernel.hpp"
#include "core/numeric/budget.hpp"

namespace novikoff {

/// G = [K(xᵢ, xⱼ)], a row computed when it is first asked for. Up to 4,096 points every row is kept; beyond, the
/// same 128 MB holds the rows used most recently. What is cached never changes a value.
class GramMatrix {
 public:
  static constexpr std::size_t whole_up_to = 4096;

  GramMatrix(SharedData data, Kernel kernel, std::size_t max_values = whole_up_to * whole_up_to);

  /// Stays valid across one further call, so that a pair of rows can be held.
  Point row(std::size_t i, Budget& budget) { return padded_row(i, budget).first(data_->size()); }
  /// The same, with zeros up to a multiple of 16, as `PairSearch` reads it.
  Point padded_row(std::size_t i, Budget& budget);
  /// Empty if the row would have to be computed.
  [[nodiscard]] Point kept_row(std::size_t i) const;
  [[nodiscard]] const Vector& diagonal() const { return diagonal_; }
  [[nodiscard]] double largest() const { return largest_; }
  /// As `Kernel::fits`.
  [[nodiscard]] bool in_range() const { return largest_ <= Kernel::largest_value; }
  [[nodiscard]] std::size_t rows_kept() const { return rows_.size(); }

 private:
  struct Row {
    std::size_t point;
    std::uint64_t last_use;
    Vector values;
  };

  /// A new place in `rows_`, or that of the row used longest ago.
  std::size_t vacant_place();

  SharedData data_;
  Kernel kernel_;
  std::size_t max_rows_;
  Vector diagonal_;
  double largest_ = 0;
  std::vector<Row> rows_;
  Indices places_;  ///< where each point's row was last put
  std::uint64_t clock_ = 0;
};

}  // namespace novikoff
