#pragma once

#include "core/learn/training.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// From its update number `first` on, a perceptron repeats the same `period` updates for ever.
struct Cycle {
  std::uint64_t first = 0, period = 0;
  /// ŵ after update `first`, and after each of the next until it comes back. A long loop has only its beginning.
  std::vector<Plane> loop;

  static constexpr std::size_t longest_loop = 200;
  /// How far it is looked for.
  static constexpr std::uint64_t most_epochs = short_epoch_cap;
  static constexpr std::size_t most_values = 10'000;

  /// The order draws nothing at random, and never runs out.
  static bool has_fixed_order(Order order) {
    return order == Order::cyclic || order == Order::first || order == Order::worst;
  }
  /// A perceptron without a kernel, in a fixed order, on few enough points × features.
  static bool can_find(const Dataset& data, const Training& training);
  /// Empty if the run converges, or no weights come back in time. They must be the same to the last bit: with decimals,
  /// rounding can keep a run from repeating that would repeat on paper.
  static Task<std::optional<Cycle>> find(SharedData data, Training training);
};

}  // namespace novikoff
