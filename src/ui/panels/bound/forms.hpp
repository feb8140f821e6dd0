#pragma once

#include "ui/context.hpp"

/// What the bound card says under its title. One file each.
namespace novikoff::ui {

/// The learner has a theorem, and the points are separable.
void draw_theorem(const Context& ui, const Run& run, BoundForm form);
/// The learner has a theorem, and it does not apply.
void draw_without_theorem(const Context& ui, const Run& run, BoundForm form);
const char* why_theorem_fails(const Context& ui, BoundForm form);
/// Pegasos's objective, against the exact optimum.
void draw_objective_card(const Context& ui, const Run& run);

}  // namespace novikoff::ui
