#pragma once

#include "ui/context.hpp"

namespace novikoff::ui {

/// The control that suits a setting, with any fields that go with it.
void draw_control(const Context& ui, const Setting& setting);
/// A cyclic run's first point, by its number on the screen. The setting counts from 0, among the training points.
double first_point_number(const Context& ui);
Result<double> first_point_from_number(const Context& ui, double typed);
/// The page shows it, and it makes a difference to these points.
bool has_control(const Context& ui, const Setting& setting);
/// The data's panel shows it. Points that were drawn or generated seldom need scaling, so theirs is among the learner's
/// folded settings.
bool is_beside_data(const Context& ui, const Setting& setting);

}  // namespace novikoff::ui
