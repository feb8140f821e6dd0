#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>
#include <vector>

namespace novikoff {

/// SplitMix64 (Steele, Lea and Flood, 2014). The standard library's distributions and shuffle differ by platform,
/// and a seed must mean the same run everywhere.
class Random {
 public:
  /// Each use of one seed draws from its own stream, so that changing one choice leaves the others as they were.
  enum class Stream : std::uint8_t { data, noise, start, order, split, exercise, folds };

  Random(std::uint32_t seed, Stream stream) : state_(std::uint64_t{std::to_underlying(stream)} << 32U | seed) {}

  /// In [0, 1).
  double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
  double uniform(double low, double high) { return low + (high - low) * uniform(); }
  std::size_t below(std::size_t count) { return static_cast<std::size_t>((next() >> 32U) * count >> 32U); }

  /// Standard normal, by the Box–Muller transform.
  double normal() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15U;
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace novikoff
