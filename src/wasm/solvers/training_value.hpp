#pragma once

#include "core/learn/train.hpp"
#include "values.hpp"

/// What a run on one binary problem came to, as web/shared/types.ts describes it.
namespace novikoff::bindings {

val with_stop(const val& result, Stop stop);
val with_warnings(const val& result, const std::vector<Warning>& warnings);
/// An online learner's model and counts.
val online_value(const Snapshot& end);
/// Any learner's result, but for its warnings. `data` is what the learner was given.
val result_value(const Trained& trained, const Learner& learner, const Dataset& data);
/// The first steps of a trainer that has not yet run.
val trace_of(Trainer& trainer, std::uint64_t steps);

}  // namespace novikoff::bindings
