#pragma once

#include <cstdint>
#include <limits>

#include "core/text/result.hpp"

namespace novikoff {

inline constexpr double hard_margin = std::numeric_limits<double>::infinity();

struct SmoOptions {
  double penalty = 1;       ///< C, or `hard_margin`
  double tolerance = 1e-6;  ///< on the KKT gap
  std::uint64_t max_steps = 10'000'000;

  [[nodiscard]] Result<void> check() const;
  bool operator==(const SmoOptions&) const = default;
};

}  // namespace novikoff
