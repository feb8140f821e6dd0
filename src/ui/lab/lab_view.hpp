#pragma once

#include <optional>

#include "core/experiments/sweep.hpp"
#include "workbench/document/viewpoint.hpp"

namespace novikoff::ui {

/// How the user is looking at the laboratory.
struct LabView {
  LabTab tab = LabTab::proof;
  std::optional<bool> logarithmic;  ///< the proof's axes; empty for whichever suits the bound
  bool on_shuffles = false;         ///< their histogram is shown, where there is also a graph of states
  Swept swept = Swept::margin;
};

}  // namespace novikoff::ui
