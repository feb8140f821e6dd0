#pragma once

#include "ui/names.hpp"
#include "ui/plot/model_form.hpp"

namespace novikoff::ui {

/// For a legend. Beside the multi-class perceptron, nothing else says which binary problem the pinned run is on.
inline std::string pinned_label(const Context& ui) {
  const Context pinned = ui.pinned();
  if (!weighs_each_class(ui) || weighs_each_class(pinned)) return phrase("pinned run");
  return phrase("pinned run: {}", problem_name(pinned.scene(), pinned.analysis().problem(), 120));
}

}  // namespace novikoff::ui
