#pragma once

#include "workbench/document/edits.hpp"

/// The passes over the points that an edit needs, as work that can be paused.
namespace novikoff {

/// Each of these is the index of one of its points.
bool has_points(const Dataset& data, const Indices& points);

/// The points that the edit keeps, in the units that it leaves them, and after them any test file's. It is empty for
/// the edits that need no copy, and for those that will be refused.
Task<std::optional<Dataset>> copy_for(const Scene& scene, const Edit& edit);

/// Spares later comparisons of the two a pass. If their points are the same, `after` shares those of `before`.
/// Otherwise its `last_moved` becomes the first point that differs.
Task<> compare_points(const Scene& before, Scene& after);

}  // namespace novikoff
