#pragma once

#include "ui/kit/language.hpp"
#include "workbench/document/scene.hpp"

namespace novikoff::ui {

/// Chooses one of the scene's features, however many it has. Its rows are `name`, a dot, and a count from 1.
bool feature_menu(const char* name, const Scene& scene, std::size_t& chosen, float width, Text help);

}  // namespace novikoff::ui
