#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "core/text/result.hpp"

/// The settings of the experiments on generalisation, as scenes keep them.
namespace novikoff {

/// What is new in each trial.
enum class Fresh : std::uint8_t { data, orders };
inline constexpr std::initializer_list<const char*> fresh_names = {"data", "orders"};

/// What a trial measures. The two errors are shares, from 0 to 1, of points whose predicted class is wrong.
enum class Measure : std::uint8_t { updates, mistakes, training_error, test_error, support_vectors };
inline constexpr std::initializer_list<const char*> measure_names = {"updates", "mistakes", "trainingError",
                                                                     "testError", "supportVectors"};

inline constexpr std::uint32_t most_trials = 100'000;
inline constexpr std::size_t most_test_points = 100'000;

struct RepeatOptions {
  Fresh fresh = Fresh::data;
  std::uint32_t trials = 1000;
  std::uint32_t seed = 1;          ///< 1 gives the trials the seeds 1, 2, 3, …, and 2 gives them 100,001, …
  std::size_t test_points = 1000;  ///< generated for each trial, where the error cannot be found exactly

  [[nodiscard]] Result<void> check() const;
  bool operator==(const RepeatOptions&) const = default;
};

struct StepCurveOptions {
  std::size_t samples = 300;       ///< the most steps that are measured, from 2 to 10,000
  std::size_t test_points = 2000;  ///< generated, if the points were and none is held out

  [[nodiscard]] Result<void> check() const;
  bool operator==(const StepCurveOptions&) const = default;
};

/// Where a learning curve's N points come from.
enum class Draw : std::uint8_t { generated, subsets };
inline constexpr std::initializer_list<const char*> draw_names = {"generated", "subsets"};

struct LearningCurveOptions {
  Draw draw = Draw::generated;
  std::vector<std::size_t> sizes;  ///< rising, and up to 50 of them; empty for 5, 10, 20, 50, …
  std::uint32_t repeats = 100;     ///< trials at each size
  std::uint32_t seed = 1;
  std::size_t test_points = 1000;

  [[nodiscard]] Result<void> check() const;
  bool operator==(const LearningCurveOptions&) const = default;
};

}  // namespace novikoff
