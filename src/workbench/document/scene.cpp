#include "workbench/document/scene.hpp"

#include <algorithm>

#include "core/data/split.hpp"
#include "core/learn/settings.hpp"

namespace novikoff {
namespace {

Result<void> check_run(const Scene& scene, const Training& training) {
  const Dataset& data = *scene.data;
  const bool split = scene.test_share > 0 && !training.perceptron.picks.empty();
  const std::size_t points = split ? Split::of(data, scene.test_share, scene.split_seed).train.size() : data.size();
  return check_settings(training).and_then([&] { return training.feature_map.check(data); }).and_then([&] {
    return training.perceptron.check(points, training.feature_map.dimensions(data.features()));
  });
}

}  // namespace

Result<void> Scene::check() const {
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
