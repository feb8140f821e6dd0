#include "core/numeric/task.hpp"

#include <algorithm>

namespace novikoff {

bool detail::Frame::advance(Budget& given) {
  budget = &given;
  while (!handle.done() && !given.spent() && (!awaited || awaited->advance(given))) {
    awaited = nullptr;
    handle.resume();
  }
  return handle.done();
}

Task<> in_blocks(std::size_t count, std::uint64_t cost, FunctionRef<void(std::size_t, std::size_t)> act) {
  const auto block = static_cast<std::size_t>(std::clamp<std::uint64_t>(65'536 / (cost + 1), 1, longest_block));
  for (std::size_t first = 0; first < count; first += block) {
    const std::size_t last = std::min(count, first + block);
    act(first, last);
    co_yield (last - first) * cost;
  }
}

Task<> for_each_index(std::size_t count, std::uint64_t cost, FunctionRef<void(std::size_t)> act) {
  co_await in_blocks(count, cost, [act](std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last; ++i) act(i);
  });
}

}  // namespace novikoff
