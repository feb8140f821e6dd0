#pragma once

#include "core/data/dataset.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// How large and how small each feature gets.
struct Extent {
  Vector largest;  ///< max |xᵢⱼ|
  Vector least;    ///< min |xᵢⱼ| but for zeros; infinite if there are only those

  static Task<Extent> of(const Dataset& data);
};

}  // namespace novikoff
