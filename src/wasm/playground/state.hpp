#pragma once

#include <emscripten/val.h>

#include "ui/app.hpp"

namespace novikoff {

/// The element's `state`, as plain JavaScript values.
emscripten::val state_of(const Workbench& bench);
/// The element's `widgets`, in CSS pixels from the canvas's corner.
emscripten::val widgets_of(const ui::Screen& screen);

}  // namespace novikoff
