#include "core/experiments/testing.hpp"

#include <algorithm>
#include <ranges>

#include "core/data/missing.hpp"
#include "core/model/metrics.hpp"

namespace novikoff {
namespace {

/// Scoring many points at once is quicker, and for a vote much quicker.
std::size_t binary_errors(const Classifier& classifier, const Dataset& points, std::size_t first, std::size_t last) {
  const Indices block(std::from_range, std::views::iota(first, last));
  const SharedData part =
      classifier.feature_map.applied(with_missing_filled(share(points.subset(block)), classifier.fill));
  return block.size() - Confusion::of(*part, classifier.models.front().scores(*part)).correct();
}

}  // namespace

Result<void> ExperimentData::check(const Training& training) const {
  if (!train) return fail(ErrorCode::data, "There are no points.");
  if (has_test() && (test->features() != train->features() || test->classes() != train->classes())) {
    return fail(ErrorCode::data, "The test points need the features and the classes of the training points.");
  }
  if (recipe) {
    if (auto valid = recipe->check(); !valid) return valid;
  }
  return training.check(*train);
}

Task<double> error_share(const Classifier& classifier, const Dataset& points) {
  const bool binary = classifier.classes == 2;
  const std::uint64_t cost =
      binary ? 40 + points.features() + classifier.feature_map.cost() + classifier.models.front().cost()
             : classifier.cost();
  const auto block = static_cast<std::size_t>(std::clamp<std::uint64_t>(2'000'000 / cost, 1, longest_block));
  std::size_t wrong = 0;
  for (std::size_t first = 0; first < points.size(); first += block) {
    const std::size_t last = std::min(points.size(), first + block);
    if (binary) wrong += binary_errors(classifier, points, first, last);
    for (std::size_t i = first; i < last && !binary; ++i) {
      if (classifier.decide(points, i).predicted != points.class_of(i)) ++wrong;
    }
    co_yield (last - first) * cost;
  }
  co_return static_cast<double>(wrong) / static_cast<double>(points.size());
}

}  // namespace novikoff
