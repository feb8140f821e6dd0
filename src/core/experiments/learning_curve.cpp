#include "core/experiments/learning_curve.hpp"

#include <algorithm>

#include "core/sharing/archive.hpp"

namespace novikoff {
namespace {

struct SizeRange {
  std::size_t least, most;
};

bool tests_on_unused(const ExperimentData& data) { return !data.has_test() && !data.recipe; }

SizeRange subset_range(const ExperimentData& data) {
  return {std::max<std::size_t>(2, classes_present(*data.train).size()),
          data.train->size() - (tests_on_unused(data) ? 1 : 0)};
}

/// 5, 10, 20, 50, … and then the most. Few points get every size.
Indices usual_sizes(const ExperimentData& data, Draw draw) {
  SizeRange range =
      draw == Draw::subsets ? subset_range(data) : SizeRange{2, std::max<std::size_t>(data.recipe->points, 200)};
  // A fifth of the points is left to test on.
  if (draw == Draw::subsets && tests_on_unused(data)) range.most = std::max(range.least, data.train->size() * 4 / 5);
  Indices sizes;
  if (range.most <= 10) {
    for (std::size_t size = range.least; size < range.most; ++size) sizes.push_back(size);
  }
  for (std::size_t power = 1; power < range.most && range.most > 10; power *= 10) {
    for (const std::size_t size : {5 * power, 10 * power, 20 * power}) {
      if (size >= range.least && 6 * size <= 5 * range.most) sizes.push_back(size);
    }
  }
  sizes.push_back(range.most);
  return sizes;
}

}  // namespace

Result<void> LearningCurve::check(const ExperimentData& data, std::span<const Training> learners,
                                  const LearningCurveOptions& options) {
  if (auto valid = options.check(); !valid) return valid;
  if (auto valid = check_trial_learners(data, learners, options.draw == Draw::generated); !valid) return valid;
  if (options.draw == Draw::generated) return {};
  const auto [least, most] = subset_range(data);
  if (least > most) return fail(ErrorCode::data, "There are too few points for a learning curve.");
  if (!options.sizes.empty() && (options.sizes.front() < least || options.sizes.back() > most)) {
    return fail(ErrorCode::option, {"A subset of these points can have from {} to {} of them.", least, most});
  }
  return {};
}

LearningCurve::LearningCurve(const ExperimentData& data, const std::vector<Training>& learners,
                             LearningCurveOptions options)
    : options_(std::move(options)) {
  if (options_.sizes.empty()) options_.sizes = usual_sizes(data, options_.draw);
  const bool generated = options_.draw == Draw::generated;
  const RepeatOptions each{generated ? Fresh::data : Fresh::orders, options_.repeats, options_.seed,
                           options_.test_points};
  for (const std::size_t size : options_.sizes) {
    ExperimentData sized = data;
    if (generated) sized.recipe->points = size;
    rows_.emplace_back(std::move(sized), learners, each, generated ? std::optional<std::size_t>() : size,
                       1 / static_cast<double>(options_.sizes.size()));
  }
  divide(rows_.size() * options_.repeats, rows_.size());  // each row keeps its first trial
}

void LearningCurve::drop_part() {
  for (Repeat& row : rows_) row.drop_part();
}

/// Any row's data will do, since only the recipe's number of points differs, and that is set again.
void LearningCurve::describe(Archive& archive) const {
  const auto& [draw, sizes, repeats, seed, test_points] = options_;
  archive.put(Kind::learning_curve, rows_[0].learners(), draw, sizes, repeats, seed, test_points, rows_[0].data());
}

double LearningCurve::share_done() const {
  return static_cast<double>(parts_combined()) / static_cast<double>(parts());
}

std::optional<Message> LearningCurve::fault() const {
  for (const Repeat& row : rows_) {
    if (row.fault()) return row.fault();
  }
  return {};
}

}  // namespace novikoff
