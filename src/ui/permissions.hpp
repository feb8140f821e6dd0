#pragma once

#include "ui/parts.hpp"
#include "workbench/workbench.hpp"

namespace novikoff::ui {

/// A control that the embedding page hides is off, however the user comes at it: by a key, another panel or the
/// accessible form. The page's own script may still do anything.
bool permits(const Parts& parts, const Scene& scene, const Command& command);

}  // namespace novikoff::ui
