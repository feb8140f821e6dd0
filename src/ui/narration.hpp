#pragma once

#include <string>

#include "ui/context.hpp"

/// The screen in sentences, for a screen reader.
namespace novikoff::ui {

/// The latest step, and at the end of the run its result.
std::string narrate_step(const Player& player);
/// The points, and what the theorem says of them.
std::string narrate_bound(const Player& player);
/// What to do first, and what will come of it.
const char* opening_of(const Context& ui);
/// The step and the bound in a line or two, for where their cards are out of sight.
std::string summary_of(const Context& ui);
/// Says how often the weights repeat, once the run has come round its loop. Empty if it has not.
std::string cycle_note(const Run& run);
/// Says how many points the run and the bound are about, unless that is all of them.
std::string held_out_note(const Player& player);

}  // namespace novikoff::ui
