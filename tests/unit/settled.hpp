#pragma once

#include <doctest.h>

#include "workbench/workbench.hpp"

namespace novikoff {

/// Lets the workbench finish all of its work, in slices of this size.
inline void settle(Workbench& bench, std::int64_t slice = 1'000'000) {
  while (bench.busy()) {
    Budget budget(slice);
    bench.advance(budget);
  }
}

/// Applies commands that must all be taken, and settles.
inline void send(Workbench& bench, std::initializer_list<Command> commands) {
  for (const Command& command : commands) REQUIRE(bench.apply(command));
  settle(bench);
}

}  // namespace novikoff
