#pragma once

#include "core/learn/train.hpp"
#include "values.hpp"

/// What a run on one binary problem came to, as web/shared/types describes it.
namespace novikoff::bindings {

val with_stop(const val& result, Stop stop);
val with_warnings(const val& result, const std::vector<Warning>& warnings);
/// An online learner's model and counts.
val online_value(const Snapshot& end);
/// `result` with the counts of an online learner's run.
val with_counts(const val& result, const Progress& end);
/// The multi-class perceptron's w and b, for each class.
val planes_of(const std::vector<Model>& by_class);
/// Any learner's result, but for its warnings. `data` is what the learner was given.
val result_value(const Trained& trained, const Training& training, const Dataset& data);
/// The first steps of a run that has been made.
val trace_of(const SharedData& data, Training training, const Trained& run, std::uint64_t most);

}  // namespace novikoff::bindings
