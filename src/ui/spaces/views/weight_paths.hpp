#pragma once

#include "ui/spaces/stage.hpp"

/// What a run draws in weight space.
namespace novikoff::ui {

/// Grows the box to hold what is drawn of that run.
void include_path(const Context& ui, const Context& run, Box& box);
/// Each recent update in its point's colour, and the rest of the run faintly.
void add_weight_path(const Stage& stage);
/// For the multi-class perceptron, a path and an arrow for each class.
void add_class_paths(const Stage& stage);
/// A vote's weights, as discs whose areas are in proportion to their counts.
void add_voters(const Stage& stage, const Model& model);
void add_cycle(const Stage& stage, const Cycle& cycle);
void add_pinned_path(const Stage& stage, const Run& run);

}  // namespace novikoff::ui
