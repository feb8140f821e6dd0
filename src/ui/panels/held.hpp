#pragma once

#include "ui/context.hpp"

namespace novikoff::ui {

/// Draws a card. While the scene is solved again, an empty one of the same size takes its place: nothing stale is
/// shown, and nothing below it jumps.
void hold_while_solving(const Context& ui, const char* name, void (*draw)(const Context&));

}  // namespace novikoff::ui
