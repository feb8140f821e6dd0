#include "core/data/missing.hpp"

namespace novikoff {

Vector means_of_known(const Dataset& data) {
  Vector means(data.features());
  Vector counts(data.features());
  for (std::size_t i = 0; i < data.size(); ++i) {
    for (std::size_t j = 0; j < means.size(); ++j) {
      if (data.is_missing(i, j)) continue;
      means[j] += data.point(i)[j];
      ++counts[j];
    }
  }
  for (std::size_t j = 0; j < means.size(); ++j) means[j] = counts[j] > 0 ? means[j] / counts[j] : 0;
  return means;
}

SharedData with_missing_filled(SharedData data, Point means) {
  if (!data->allows_missing() || means.empty()) return data;
  Dataset result = *data;
  for (std::size_t i = 0; i < result.size(); ++i) {
    for (std::size_t j = 0; j < means.size(); ++j) {
      if (result.is_missing(i, j)) result.coordinates(i)[j] = means[j];
    }
  }
  return result == *data ? data : share(std::move(result));
}

}  // namespace novikoff
