#include "core/data/rescaling.hpp"

#include <algorithm>

namespace novikoff {
namespace {

Rescaling to_unit_range(const Dataset& data) {
  Vector low(data.point(0).begin(), data.point(0).end());
  Vector high = low;
  for (std::size_t i = 1; i < data.size(); ++i) {
    for (std::size_t j = 0; j < low.size(); ++j) {
      low[j] = std::min(low[j], data.point(i)[j]);
      high[j] = std::max(high[j], data.point(i)[j]);
    }
  }
  Rescaling result;
  for (std::size_t j = 0; j < low.size(); ++j) {
    const double half = (high[j] - low[j]) / 2;
    result.shift.push_back(low[j] + half);
    result.scale.push_back(half > 0 ? half : 1);
  }
  return result;
}

}  // namespace

Rescaling Rescaling::of(const Dataset& data, Rescale method) {
  if (method == Rescale::range) return to_unit_range(data);
  const auto count = static_cast<double>(data.size());
  Rescaling result;
  Vector deviations(data.size());
  for (std::size_t j = 0; j < data.features(); ++j) {
    // Measured from the first point, a constant feature has exactly its own value as its mean.
    const double first = data.point(0)[j];
    double sum = 0;
    for (std::size_t i = 0; i < data.size(); ++i) sum += deviations[i] = data.point(i)[j] - first;
    for (double& deviation : deviations) deviation -= sum / count;
    const double spread = method == Rescale::standardise ? norm(deviations) / std::sqrt(count) : 0;
    result.shift.push_back(first + sum / count);
    result.scale.push_back(spread > 0 ? spread : 1);
  }
  return result;
}

void Rescaling::apply(std::span<double> x) const {
  for (std::size_t j = 0; j < x.size(); ++j) x[j] = (x[j] - shift[j]) / scale[j];
}

Result<Dataset> Rescaling::applied(Dataset data) const {
  for (std::size_t i = 0; i < data.size(); ++i) apply(data.coordinates(i));
  if (check_coordinates(data.magnitudes(), 1)) return data;
  return fail(ErrorCode::limit, "A rescaled coordinate would be beyond the limit of ±1e100.");
}

}  // namespace novikoff
