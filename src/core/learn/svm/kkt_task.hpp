#pragma once

#include "core/learn/svm/kkt.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// `KktReport::of`, as work that can be paused. For a plane, `sizes` are the data's `magnitudes`.
Task<KktReport> kkt_in_slices(const Dataset& data, const Model& model, Point scores, const SmoOptions& options,
                              Point sizes);

}  // namespace novikoff
