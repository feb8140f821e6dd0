#pragma once

#include "settings_value.hpp"
#include "workbench/workbench.hpp"

/// The experiments on generalisation, as scenes keep their settings and as the element's state gives their results.
namespace novikoff::bindings {

/// Only those whose settings are not all the defaults.
val value_of(const ExperimentSettings& settings);
void read_experiments(Fields& fields, ExperimentSettings& settings);

/// Of the experiment whose tab is open. Null if there is none, or it has not started.
val experiment_state(const Workbench& bench);

}  // namespace novikoff::bindings
