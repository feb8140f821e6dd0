#pragma once

#include <optional>

#include "core/experiments/sweep.hpp"
#include "workbench/document/viewpoint.hpp"

namespace novikoff::ui {

/// How the user is looking at the laboratory.
struct LabView {
  LabTab tab = LabTab::proof;
  std::optional<bool> logarithmic;  ///< the proof's axes; empty for whichever suits the bound
  Swept swept = Swept::margin;
};

}  // namespace novikoff::ui
