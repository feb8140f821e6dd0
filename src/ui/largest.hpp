#pragma once

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/data/dataset.hpp"

namespace novikoff::ui {

/// The indices of the values that are largest in size, largest first, for where not all can be shown.
inline Indices largest_of(Point values, std::size_t most) {
  Indices order(std::from_range, std::views::iota(std::size_t{0}, values.size()));
  const auto end = order.begin() + static_cast<std::ptrdiff_t>(std::min(most, order.size()));
  // NaN counts as 0.
  std::ranges::partial_sort(order, end, {},
                            [&](std::size_t k) { return std::pair(-std::fmax(std::abs(values[k]), 0), k); });
  order.erase(end, order.end());
  return order;
}

}  // namespace novikoff::ui
