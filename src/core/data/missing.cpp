#include "core/data/missing.hpp"

#include "core/data/copying.hpp"

namespace novikoff {

Task<Vector> means_in_slices(const Dataset& data, Indices held_out) {
  Vector means(data.features());
  Indices unknown(data.features());
  auto next_out = held_out.begin();
  co_await for_each_index(data.size(), 4 * means.size() + 4, [&](std::size_t i) {
    const Point x = data.point(i);
    if (next_out != held_out.end() && *next_out == i) {
      ++next_out;
    } else if (!data.allows_missing()) {
      add_scaled(means, 1, x);
    } else {
      for (std::size_t j = 0; j < x.size(); ++j) {
        const bool missing = data.is_missing(i, j);
        means[j] += missing ? 0 : x[j];
        unknown[j] += missing ? 1 : 0;
      }
    }
  });
  for (std::size_t j = 0; j < means.size(); ++j) {
    const std::size_t known = data.size() - held_out.size() - unknown[j];
    means[j] = known > 0 ? means[j] / static_cast<double>(known) : 0;
  }
  co_return means;
}

Task<SharedData> filled_in_slices(SharedData data, Point means) {
  if (!data->allows_missing() || means.empty()) co_return data;
  Dataset result = co_await copy_in_slices(*data);
  bool changed = false;
  co_await for_each_index(result.size(), std::uint64_t{4} * means.size(), [&](std::size_t i) {
    for (std::size_t j = 0; j < means.size(); ++j) {
      if (result.is_missing(i, j) && std::exchange(result.coordinates(i)[j], means[j]) != means[j]) changed = true;
    }
  });
  co_return changed ? share(std::move(result)) : data;
}

Vector means_of_known(const Dataset& data) { return finished(means_in_slices(data)).result(); }

SharedData with_missing_filled(SharedData data, Point means) {
  return finished(filled_in_slices(std::move(data), means)).result();
}

}  // namespace novikoff
