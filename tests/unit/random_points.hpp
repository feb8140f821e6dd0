#pragma once

#include <array>

#include "core/data/dataset.hpp"
#include "core/numeric/random.hpp"

namespace novikoff {

/// A few points as a file might hold them: any number of features, on any scale, separable or not.
inline SharedData random_points(Random& random) {
  constexpr std::array scales{1.0, 1.0, 1.0, 1e3, 1e-8, 1e99, 1e-300};
  Dataset data(std::array<std::size_t, 5>{1, 2, 2, 3, 7}[random.below(5)]);
  const double scale = scales[random.below(scales.size())];
  const bool separable = random.below(3) > 0;
  Vector x(data.features());
  for (std::size_t left = random.below(14); left > 0; --left) {
    for (double& value : x) value = scale * std::round(random.uniform(-4, 4));
    data.add(x, (separable ? x[0] > 0 : random.below(2) == 0) ? 1 : -1);
  }
  return share(std::move(data));
}

}  // namespace novikoff
