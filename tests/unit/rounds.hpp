#pragma once

#include <cstdint>
#include <cstdlib>

namespace novikoff {

/// How many seeds a random test tries. NOVIKOFF_FUZZ_ROUNDS multiplies them, for a long search.
inline std::uint32_t seeds(std::uint32_t usual) {
  const char* rounds = std::getenv("NOVIKOFF_FUZZ_ROUNDS");
  return usual * static_cast<std::uint32_t>(rounds ? std::strtoul(rounds, nullptr, 10) : 1);
}

}  // namespace novikoff
