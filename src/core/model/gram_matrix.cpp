#include "core/model/gram_matrix.hpp"

#include <algorithm>

namespace novikoff {

GramMatrix::GramMatrix(SharedData data, Kernel kernel, std::size_t max_values)
    : data_(std::move(data)),
      kernel_(kernel),
      max_rows_(std::max<std::size_t>(2, max_values / std::max<std::size_t>(1, data_->size()))),
      diagonal_(data_->size()),
      places_(data_->size()) {
  for (std::size_t i = 0; i < data_->size(); ++i) {
    diagonal_[i] = kernel_(data_->point(i), data_->point(i));
    largest_ = std::max(largest_, diagonal_[i]);
  }
}

Point GramMatrix::padded_row(std::size_t i, Budget& budget) {
  const bool kept = !kept_row(i).empty();
  if (!kept) places_[i] = vacant_place();
  Row& row = rows_[places_[i]];
  row.point = i;
  row.last_use = ++clock_;
  if (!kept) {
    kernel_.against(data_->point(i), data_->rows(0, data_->size()), std::span(row.values).first(data_->size()));
    budget.spend(std::uint64_t{data_->size()} * (data_->features() + 16));
  }
  return row.values;
}

Point GramMatrix::kept_row(std::size_t i) const {
  const bool kept = places_[i] < rows_.size() && rows_[places_[i]].point == i;
  return kept ? Point(rows_[places_[i]].values).first(data_->size()) : Point();
}

std::size_t GramMatrix::vacant_place() {
  if (rows_.size() == max_rows_) {
    return static_cast<std::size_t>(std::ranges::min_element(rows_, {}, &Row::last_use) - rows_.begin());
  }
  rows_.emplace_back().values.resize((data_->size() + 15) / 16 * 16);
  return rows_.size() - 1;
}

}  // namespace novikoff
