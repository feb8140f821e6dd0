#include "workbench/document/scene.hpp"

#include <algorithm>

#include "core/learn/settings.hpp"

namespace novikoff {
namespace {

/// Those that its picks and its first point count within.
std::size_t points_trained_on(const Scene& scene, const Training& training) {
  const Dataset& data = *scene.data;
  const Split split = scene.split();
  if (!data.many_classes()) return data.size() - split.test.size();
  const Dataset train = split.test.empty() ? data : data.subset(split.train);
  return chosen_problem(scene, binary_problems(train, training.strategy())).members(train).size();
}

Result<void> check_run(const Scene& scene, const Training& training) {
  const Dataset& data = *scene.data;
  if (training.smo.weighting == Weighting::typed && training.smo.typed_weights.size() != data.classes()) {
    return fail(ErrorCode::option, "The weights must be one for each class.");
  }
  return check_settings(training).and_then([&] { return training.feature_map.check(data); }).and_then([&] {
    const bool names_points = !training.perceptron.picks.empty() || training.perceptron.first_point > 0;
    return training.perceptron.check(names_points ? points_trained_on(scene, training) : data.size(),
                                     training.feature_map.dimensions(data.features()));
  });
}

}  // namespace

bool same_values(const Dataset& a, const Dataset& b, std::initializer_list<std::size_t> suspects) {
  if (&a == &b) return true;
  if (a.size() != b.size() || a.classes() != b.classes()) return false;
  for (const std::size_t i : suspects) {
    if (i < a.size() && !std::ranges::equal(a.point(i), b.point(i))) return false;
  }
  return a.with_coordinates(0, {}) == b.with_coordinates(0, {}) && a == b;
}

bool Scene::same_data(const Scene& other) const {
  return same_values(*data, *other.data, {last_moved, other.last_moved});
}

BinaryProblem chosen_problem(const Scene& scene, std::span<const BinaryProblem> problems) {
  if (problems.empty()) return {};
  if (!scene.problem) return problems.front();
  auto found = std::ranges::find(problems, *scene.problem);
  if (found == problems.end()) found = std::ranges::find(problems, scene.problem->positive, &BinaryProblem::positive);
  return found == problems.end() ? problems.front() : *found;
}

Split Scene::split() const {
  if (!test_points.empty()) return Split::holding_out(*data, test_points);
  return test_share > 0 ? Split::of(*data, test_share, split_seed) : Split();
}

Result<void> Scene::check() const {
  if (schema->classes.size() != (data->many_classes() ? data->classes() : 0)) {
    return fail(ErrorCode::data, "With more than two classes, each needs one name.");
  }
  const bool rising = std::ranges::adjacent_find(test_points, std::greater_equal()) == test_points.end();
  if (!rising || (!test_points.empty() && test_points.back() >= data->size())) {
    return fail(ErrorCode::data, "The test points must be indices of points, in rising order.");
  }
  if (validation.folds == 1) return fail(ErrorCode::option, "There must be two folds or more, and each needs a point.");
  for (const Result<void>& valid :
       {experiments.repeat.check(), experiments.step_curves.check(), experiments.learning_curve.check()}) {
    if (!valid) return valid;
  }
  if (std::isnan(test_share) || test_share < 0 || test_share > 0.9) {
    return fail(ErrorCode::option, "The share of test points must be from 0 to 90%.");
  }
  const auto one_each = [&](const auto& list) { return list.size() == data->features(); };
  const auto sound = [&](const Rescaling& each) {
    return one_each(each.shift) && one_each(each.scale) &&
           std::ranges::all_of(each.scale, [](double s) { return s > 0 && std::isfinite(s); }) &&
           check_coordinates(each.shift, 1);
  };
  if ((!schema->features.empty() && !one_each(schema->features)) || !std::ranges::all_of(schema->rescalings, sound)) {
    return fail(ErrorCode::data, "The names and rescalings must be one for each feature.");
  }
  if (queries.size() > 1000)
    return fail(ErrorCode::limit, "The limit is 1,000 points to predict. For more, use a test file.");
  const auto fits = [&](const Vector& x) { return x.size() == data->features() && check_coordinates(x, x.size()); };
  if (!std::ranges::all_of(queries, fits)) return fail(ErrorCode::data, "Coordinates must be within ±1e100.");
  return check_run(*this, training).and_then([&] { return pinned ? check_run(*this, *pinned) : Result<void>(); });
}

}  // namespace novikoff
