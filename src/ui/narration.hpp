#pragma once

#include <string>

#include "workbench/workbench.hpp"

/// The screen in sentences, for a screen reader.
namespace novikoff::ui {

/// The latest step, and at the end of the run its result.
std::string narrate_step(const Player& player);
/// The points, and what the theorem says of them.
std::string narrate_bound(const Player& player);
/// Says how many points the run and the bound are about, unless that is all of them.
std::string held_out_note(const Player& player);

}  // namespace novikoff::ui
