#pragma once

#include "workbench/document/edits.hpp"

/// The passes over the points that an edit needs, as work that can be paused.
namespace novikoff {

/// The points that the edit keeps, in the units that it leaves them, and after them any test file's. It is empty for
/// the edits that need no copy, and for those that will be refused.
Task<std::optional<Dataset>> copy_for(const Scene& scene, const Edit& edit);

/// So that no later comparison of the two needs a pass: `after` gets the other's own points if its are the same, and
/// otherwise the first that differs as its `last_moved`.
Task<> compare_points(const Scene& before, Scene& after);

}  // namespace novikoff
