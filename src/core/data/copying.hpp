#pragma once

#include "core/data/classes.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// Writing one value to new memory, in a Budget's units.
inline constexpr std::uint64_t cost_of_copy = 6;

/// `data.subset(kept)`, as work that can be paused. It has room for one more point.
Task<Dataset> subset_in_slices(const Dataset& data, Indices kept);
/// The same for all of the points.
Task<Dataset> copy_in_slices(const Dataset& data);
/// `problem.points` of these of the data's points, which all belong to it.
Task<SharedData> problem_in_slices(BinaryProblem problem, const Dataset& data, Indices members);

}  // namespace novikoff
