#pragma once

#include <algorithm>
#include <optional>

#include "core/data/dataset.hpp"

namespace novikoff {

/// The few points with the lowest values, out of any number offered.
class Shortlist {
 public:
  explicit Shortlist(std::size_t length = 1) : length_(length) {}

  /// Now and then gives a value above which no point need be offered any more.
  std::optional<double> offer(double value, std::size_t point) {
    entries_.emplace_back(value, point);
    if (entries_.size() < 2 * length_) return std::nullopt;
    trim();
    return entries_.back().first;
  }

  /// The lowest first.
  Indices lowest() {
    trim();
    std::ranges::sort(entries_);
    Indices points;
    for (const auto& entry : entries_) points.push_back(entry.second);
    return points;
  }

 private:
  /// Leaves the highest of those that stay at the end.
  void trim() {
    if (entries_.size() <= length_) return;
    std::ranges::nth_element(entries_, entries_.begin() + static_cast<std::ptrdiff_t>(length_ - 1));
    entries_.resize(length_);
  }

  std::size_t length_;
  std::vector<std::pair<double, std::size_t>> entries_;
};

}  // namespace novikoff
