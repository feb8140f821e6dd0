#pragma once

#include "core/numeric/task.hpp"

namespace novikoff {

/// Runs resumable work as a part of a task. `advance` is true once the work is done.
inline Task<> in_slices(FunctionRef<bool(Budget&)> advance) {
  constexpr std::int64_t slice = 1'000'000;
  for (bool done = false; !done;) {
    Budget part(slice);
    done = advance(part);
    co_yield static_cast<std::uint64_t>(slice - part.left());
  }
}

}  // namespace novikoff
