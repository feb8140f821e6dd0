#pragma once

#include "core/data/dataset.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// Each feature's mean over the points that have a value for it, or 0 if none has.
Vector means_of_known(const Dataset& data);

/// The same points, with each missing value replaced by its feature's mean. With no means, they are left as they are.
SharedData with_missing_filled(SharedData data, Point means);

/// The same two, as work that can be paused. The means leave out the points `held_out`, which rise.
Task<Vector> means_in_slices(const Dataset& data, Indices held_out = {});
Task<SharedData> filled_in_slices(SharedData data, Point means);

}  // namespace novikoff
