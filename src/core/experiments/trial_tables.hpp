#pragma once

#include <string>

#include "core/experiments/learning_curve.hpp"
#include "core/experiments/step_curves.hpp"

namespace novikoff {

/// A row for each trial and learner. Both count from 1.
std::string csv_of(const Repeat& repeat);
/// A row for each step, with two columns for each predictor.
std::string csv_of(const StepCurves& curves);
/// A row for each size and learner.
std::string csv_of(const LearningCurve& curve);

}  // namespace novikoff
