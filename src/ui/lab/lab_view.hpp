#pragma once

#include <optional>

#include "core/lab/sweep.hpp"

namespace novikoff::ui {

/// How the user is looking at the laboratory.
struct LabView {
  enum class Tab : std::uint8_t { proof, orders, sweeps, rescale };

  Tab tab = Tab::proof;
  std::optional<bool> logarithmic;  ///< the proof's axes; empty for whichever suits the bound
  Swept swept = Swept::margin;
};

}  // namespace novikoff::ui
