#pragma once

#include "ui/app.hpp"
#include "values.hpp"

namespace novikoff::bindings {

/// Adds what the accessible form calls.
void bind_form(const emscripten::class_<ui::App>& app);

/// One of undo, redo, rewind, back, step, end and play.
Action action_named(std::string_view name);

}  // namespace novikoff::bindings
