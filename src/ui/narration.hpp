#pragma once

#include <string>

#include "workbench/workbench.hpp"

/// The screen in sentences, for a screen reader.
namespace novikoff::ui {

/// The latest step, and at the end of the run its result.
std::string narrate_step(const Workbench& bench);
/// The points, and what the theorem says of them.
std::string narrate_bound(const Workbench& bench);
/// In the user's language, and with the screen's numbers.
std::string text_of(const Warning& warning);
/// Says how many points the run and the bound are about, unless that is all of them.
std::string held_out_note(const Workbench& bench);

}  // namespace novikoff::ui
