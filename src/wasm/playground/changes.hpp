#pragma once

#include "form.hpp"

namespace novikoff::bindings {

void bind_changes(const emscripten::class_<ui::App>& app);

}  // namespace novikoff::bindings
