#include "ui/plot/slice.hpp"

namespace novikoff::ui {

Slice Slice::through(Vector point, std::size_t across, std::size_t up) {
  const std::size_t features = point.size();
  Slice slice{std::move(point), Vector(features), Vector(features)};
  slice.origin[across] = 0;
  slice.across[across] = 1;
  if (up >= features) return slice;
  slice.origin[up] = 0;
  slice.up[up] = 1;
  return slice;
}

void Slice::put(Place place, std::span<double> x) const {
  for (std::size_t j = 0; j < x.size(); ++j) x[j] = origin[j] + place.x * across[j] + place.y * up[j];
}

Vector Slice::at(Place place) const {
  Vector x(origin.size());
  put(place, x);
  return x;
}

}  // namespace novikoff::ui
