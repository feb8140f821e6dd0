#pragma once

#include "core/learn/training.hpp"

/// Default caps that count what a step costs. They depend on the sizes alone, so a run is the same on every machine.
/// `epoch_cap` and `step_cap` are declared in training.hpp.
namespace novikoff {

/// Training on up to so many points keeps the full caps, whatever a step costs.
inline constexpr std::size_t few_points = 1000;

/// The cap on epochs for each of so many shuffled runs: the one asked for, or else each run's share of the work.
std::uint64_t shuffle_cap(const Dataset& data, const Training& training, const Separation& separation,
                          std::uint32_t runs, std::size_t test_points = 0);

}  // namespace novikoff
