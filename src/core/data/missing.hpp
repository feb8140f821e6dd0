#pragma once

#include "core/data/dataset.hpp"

namespace novikoff {

/// Each feature's mean over the points that have a value for it, or 0 if none has.
Vector means_of_known(const Dataset& data);

/// The same points, with each missing value replaced by its feature's mean. With no means, they are left as they are.
SharedData with_missing_filled(SharedData data, Point means);

}  // namespace novikoff
