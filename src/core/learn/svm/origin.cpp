#include "core/learn/svm/origin.hpp"

#include <algorithm>

#include "core/numeric/products.hpp"

namespace novikoff {
namespace {

std::size_t sample_size(const Dataset& data) { return std::min<std::size_t>(data.size(), 101); }
Point sample_point(const Dataset& data, std::size_t s) { return data.point(s * data.size() / sample_size(data)); }

double middle_of(Vector& values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

}  // namespace

Vector median_of(const Dataset& data) {
  Vector median(data.features());
  Vector sample(sample_size(data));
  for (std::size_t j = 0; j < median.size(); ++j) {
    for (std::size_t s = 0; s < sample.size(); ++s) sample[s] = sample_point(data, s)[j];
    median[j] = middle_of(sample);
  }
  return median;
}

Vector offsets_of(const Dataset& data) {
  constexpr std::size_t many = 64;
  Vector offsets = median_of(data);
  if (data.size() < many) return offsets;
  for (std::size_t j = 0; j < offsets.size(); ++j) {
    std::size_t across = 0;
    for (std::size_t s = 0; s < sample_size(data); ++s) {
      if ((sample_point(data, s)[j] < 0) != (offsets[j] < 0)) ++across;
    }
    if (4 * across > sample_size(data)) offsets[j] = 0;
  }
  return offsets;
}

Vector origin_among(const Dataset& data) {
  const Vector median = median_of(data);
  const auto distance_from_median = [&](Point x) {
    double square = 0;
    square_distances(median, x, std::span(&square, 1));
    return std::sqrt(square);
  };
  Vector distances(sample_size(data));
  for (std::size_t s = 0; s < distances.size(); ++s) distances[s] = distance_from_median(sample_point(data, s));
  const Point first = data.point(0);
  const bool stray = distance_from_median(first) > 16 * middle_of(distances);
  return stray ? median : Vector(first.begin(), first.end());
}

}  // namespace novikoff
