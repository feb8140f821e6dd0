#pragma once

#include "core/data/target.hpp"
#include "ui/context.hpp"
#include "ui/plot/view.hpp"

namespace novikoff::ui {

/// The points are just as a recipe made them, and a line labelled them.
bool has_target(const Context& ui);
/// Its layer is on too. Marks that would bury its shade are then left out.
inline bool shows_target(const Context& ui) { return ui.screen.plot().layers.target && has_target(ui); }

/// That line, kept until the recipe changes.
class KnownTarget {
 public:
  /// Null unless there is one, and its layer is on.
  const Target* shown(const Context& ui);
  /// Of the region that its points are drawn from. None unless it is shown.
  std::vector<Place> corners(const Context& ui);

 private:
  std::optional<Recipe> recipe_;
  std::optional<Target> target_;
};

}  // namespace novikoff::ui
