#pragma once

#include "core/model/vote.hpp"

namespace novikoff::ui {

/// One of a vote's planes, and the visits that it lasted.
struct Voter {
  Plane plane;
  std::uint64_t count = 0;
};

/// The most that `longest_lived` looks at.
inline constexpr std::size_t most_voters = 2000;

/// Those with the most votes first. Weights that came back are one voter. The vote's kernel must be linear.
std::vector<Voter> longest_lived(const Vote& vote);

}  // namespace novikoff::ui
