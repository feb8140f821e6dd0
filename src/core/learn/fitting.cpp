#include "core/learn/fitting.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "core/data/copying.hpp"

namespace novikoff {
namespace {

/// The values that are copied out at a time, to be measured or mapped.
constexpr std::size_t values_to_measure = 500'000, values_to_map = 20'000;

bool asks_for_gamma(const Training& training) { return training.gamma_from_data && !training.kernel_in_use().linear(); }

/// 1/(n · the variance of all values), as in scikit-learn; 1 if they are all the same.
Task<double> gamma_for(const Dataset& data) {
  const double origin = data.point(0)[0];
  const auto count = static_cast<double>(data.size() * data.features());
  double sum = 0;
  double squares = 0;
  co_await in_blocks(data.size(), std::uint64_t{3} * data.features(), [&](std::size_t first, std::size_t last) {
    const Point values = data.rows(first, last);
    sum = std::accumulate(values.begin(), values.end(), sum,
                          [&](double so_far, double x) { return so_far + (x - origin); });
  });
  const double mean = sum / count;
  co_await in_blocks(data.size(), std::uint64_t{3} * data.features(), [&](std::size_t first, std::size_t last) {
    const Point values = data.rows(first, last);
    squares = std::accumulate(values.begin(), values.end(), squares,
                              [&](double so_far, double x) { return so_far + square(x - origin - mean); });
  });
  const double gamma = count / squares / static_cast<double>(data.features());
  co_return std::isfinite(gamma) ? gamma : 1;
}

}  // namespace

/// Each feature is scaled on its own, so a few are taken at a time.
Task<Rescaling> rescaling_in_slices(const Dataset& data, Rescale method) {
  const std::size_t most = std::max<std::size_t>(1, values_to_measure / data.size());
  Rescaling all;
  for (std::size_t first = 0; first < data.features(); first += most) {
    const std::size_t width = std::min(most, data.features() - first);
    Vector values(data.size() * width);
    co_await for_each_index(data.size(), cost_of_copy * width + 10, [&](std::size_t i) {
      for (std::size_t j = 0; j < width; ++j) values[i * width + j] = data.point(i)[first + j];
    });
    const Rescaling some = Rescaling::of(data.with_coordinates(width, std::move(values)), method);
    all.shift.append_range(some.shift);
    all.scale.append_range(some.scale);
    co_yield std::uint64_t{12} * data.size() * width;
  }
  co_return all;
}

Task<SharedData> mapped_in_slices(FeatureMap map, SharedData data) {
  if (map.empty()) co_return data;
  const std::size_t width = map.dimensions(data->features());
  const std::size_t most = 1 + values_to_map / std::max(width, data->features());
  Vector values;
  values.reserve(data->size() * width);
  for (std::size_t first = 0; first < data->size(); first += most) {
    const Indices some(std::from_range, std::views::iota(first, std::min(data->size(), first + most)));
    const SharedData part = map.applied(share(data->subset(some)));
    values.append_range(part->rows(0, part->size()));
    co_yield some.size() * (map.cost() + cost_of_copy * width);
  }
  co_return share(data->with_coordinates(width, std::move(values)));
}

Task<Fitting> Fitting::of(const Training& training, SharedData points) {
  Fitting fitting;
  if (points->empty()) co_return fitting;
  FeatureMap map = training.feature_map;
  if (training.scale != Scale::none) {
    const SharedData unscaled = co_await mapped_in_slices(map, points);
    fitting.scaling =
        co_await rescaling_in_slices(*unscaled, training.scale == Scale::range ? Rescale::range : Rescale::standardise);
    map = map.with_scaling(fitting.scaling);
  }
  if (asks_for_gamma(training)) {
    fitting.mapped = co_await mapped_in_slices(std::move(map), points);
    fitting.gamma = co_await gamma_for(*fitting.mapped);
  }
  co_return fitting;
}

bool Fitting::covers(const Training& training, const Dataset& points) const {
  return gamma || points.empty() || !asks_for_gamma(training);
}

Training Fitting::applied(Training training, const Dataset& points) const {
  if (!training.needs_fitting() || points.empty()) return training;
  if (std::exchange(training.scale, Scale::none) != Scale::none)
    training.feature_map = training.feature_map.with_scaling(scaling);
  if (asks_for_gamma(training)) training.kernel.scale = *gamma;
  training.gamma_from_data = false;
  if (training.smo.weighting == Weighting::balanced) {
    training.smo.typed_weights = training.smo.class_weights(points);
    training.smo.weighting = Weighting::typed;
  }
  return training;
}

Training fitted(Training training, const SharedData& points) {
  if (!training.needs_fitting()) return training;
  const Fitting fitting = finished(Fitting::of(training, points)).result();
  return fitting.applied(std::move(training), *points);
}

}  // namespace novikoff
