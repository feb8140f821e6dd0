#pragma once

#include <cstdint>
#include <cstdlib>
#include <ranges>

namespace novikoff {

/// The seeds that a random test tries. NOVIKOFF_FUZZ_ROUNDS multiplies them, and NOVIKOFF_FUZZ_SEED is the first.
inline auto seeds(std::uint32_t usual) {
  const auto setting = [](const char* name) {
    const char* text = std::getenv(name);
    return static_cast<std::uint32_t>(text ? std::strtoul(text, nullptr, 10) : 1);
  };
  const std::uint32_t first = setting("NOVIKOFF_FUZZ_SEED");
  return std::views::iota(first, first + usual * setting("NOVIKOFF_FUZZ_ROUNDS"));
}

}  // namespace novikoff
