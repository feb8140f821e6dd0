#pragma once

#include "core/learn/training.hpp"
#include "values.hpp"

namespace novikoff::bindings {

inline const char* theorem_name(Theorem theorem) {
  return name_among({"none", "novikoff", "margin", "passive-aggressive", "multiclass"}, theorem);
}

/// A learner's own theorem beside its run, as web/shared/types/theorem.ts describes it. `points` are what the learner
/// was given, so `training` is fitted and has no feature map.
Task<val> theorem_of(SharedData points, Training training, Snapshot end);

}  // namespace novikoff::bindings
