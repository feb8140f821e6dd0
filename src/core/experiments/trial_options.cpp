#include "core/experiments/trial_options.hpp"

#include <algorithm>
#include <functional>

#include "core/data/dataset.hpp"

namespace novikoff {
namespace {

Result<void> check_test_points(std::size_t points) {
  if (points >= 1 && points <= most_test_points) return {};
  return fail(ErrorCode::option, "The number of test points must be from 1 to 100,000.");
}

}  // namespace

Result<void> RepeatOptions::check() const {
  if (trials < 1 || trials > most_trials)
    return fail(ErrorCode::option, "The number of trials must be from 1 to 100,000.");
  return check_test_points(test_points);
}

Result<void> StepCurveOptions::check() const {
  if (samples < 2 || samples > 10'000)
    return fail(ErrorCode::option, "The number of samples must be from 2 to 10,000.");
  return check_test_points(test_points);
}

Result<void> LearningCurveOptions::check() const {
  const bool rising = std::ranges::adjacent_find(sizes, std::greater_equal{}) == sizes.end();
  if (!rising || sizes.size() > 50 || (!sizes.empty() && (sizes.front() < 2 || sizes.back() > limits::points))) {
    return fail(ErrorCode::option, "The sizes must be up to 50 rising numbers, from 2 to 1,000,000.");
  }
  return RepeatOptions{.trials = repeats, .test_points = test_points}.check();
}

}  // namespace novikoff
