#pragma once

#include "core/classify/classifier.hpp"
#include "core/data/generators.hpp"
#include "core/learn/training.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// What an experiment trains and tests on. The points are as they were read: not yet filled, mapped or scaled.
struct ExperimentData {
  SharedData train;              ///< may be null if every trial generates its own
  SharedData test;               ///< null or empty if none is held out
  std::optional<Recipe> recipe;  ///< if the points are generated

  [[nodiscard]] bool has_test() const { return test && !test->empty(); }
  /// There are training points, which suit these settings and the test points.
  [[nodiscard]] Result<void> check(const Training& training) const;
};

/// Where a test error comes from.
enum class TestedOn : std::uint8_t {
  nothing,
  area,          ///< `Disagreement::error`, which is exact
  fresh_points,  ///< `generate_test_points`
  test_points,   ///< those that are held out
  unused_points  ///< the training points that a subset leaves out
};
inline constexpr std::initializer_list<const char*> tested_on_names = {"nothing", "area", "fresh-points", "test-points",
                                                                       "unused-points"};

/// The share of these points whose predicted class is wrong. There is a point, and both outlive the task.
Task<double> error_share(const Classifier& classifier, const Dataset& points);

}  // namespace novikoff
