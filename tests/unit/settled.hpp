#pragma once

#include "workbench/workbench.hpp"

namespace novikoff {

/// Lets the workbench finish all of its work, in slices of this size.
inline void settle(Workbench& bench, std::int64_t slice = 1'000'000) {
  while (bench.busy()) {
    Budget budget(slice);
    bench.advance(budget);
  }
}

}  // namespace novikoff
