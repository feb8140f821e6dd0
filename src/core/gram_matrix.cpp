#include "core/gram_matrix.hpp"

#include <algorithm>

namespace novikoff {

GramMatrix::GramMatrix(SharedData data, Kernel kernel, std::size_t max_values)
    : data_(std::move(data)),
      kernel_(kernel),
      max_rows_(std::max<std::size_t>(2, max_values / std::max<std::size_t>(1, data_->size()))),
      rows_(data_->size()),
      last_use_(data_->size()) {
  for (std::size_t i = 0; i < data_->size(); ++i) {
    diagonal_.push_back(kernel_(data_->point(i), data_->point(i)));
    largest_ = std::max(largest_, diagonal_.back());
  }
}

Point GramMatrix::row(std::size_t i, Budget& budget) {
  last_use_[i] = ++clock_;
  Vector& row = rows_[i];
  if (row.empty()) {
    row = kept_.size() < max_rows_ ? Vector(data_->size()) : take_oldest();
    kept_.push_back(i);
    kernel_.against(data_->point(i), data_->rows(0, row.size()), row);
    budget.spend(std::uint64_t{row.size()} * (data_->features() + 16));
  }
  return row;
}

Vector GramMatrix::take_oldest() {
  const auto oldest = std::ranges::min_element(kept_, {}, [&](std::size_t i) { return last_use_[i]; });
  Vector storage = std::exchange(rows_[*oldest], {});
  kept_.erase(oldest);
  return storage;
}

}  // namespace novikoff
