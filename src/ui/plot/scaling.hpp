#pragma once

#include "ui/context.hpp"

/// The learner may work on scaled features, while the plot stays in the data's own units.
namespace novikoff::ui {

inline bool is_scaled(const Context& ui) { return ui.feature_map().scaling().has_value(); }
inline bool has_formulas(const Context& ui) { return !ui.feature_map().formulas().empty(); }

/// The same function, of the features before they are scaled. Empty if its numbers overflow.
std::optional<Plane> in_own_units(Plane plane, const std::optional<Rescaling>& scaling);
/// The point that is scaled to this one.
Vector in_own_units(Vector x, const std::optional<Rescaling>& scaling);
/// The name of an axis that is in the learner's units.
std::string in_learners_units(const Context& ui, const std::string& name);

}  // namespace novikoff::ui
