#pragma once

#include "ui/context.hpp"

namespace novikoff::ui {

/// For many classes: how the whole classifier does, and which of its binary problems the other cards are about.
void draw_classes_card(const Context& ui);

}  // namespace novikoff::ui
