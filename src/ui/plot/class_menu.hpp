#pragma once

#include "ui/context.hpp"

/// Choosing among a scene's classes.
namespace novikoff::ui {

/// It shows the class's marker, and as much of its name as fits with so much room left on the right.
bool class_button(const Context& ui, const char* name, std::size_t of_class, float width, Text help, bool hollow,
                  float reserved);
/// A row for each class, within a menu. Their names are `name`, a dot, and the class.
std::optional<std::size_t> class_rows(const Context& ui, const char* name, std::size_t chosen);
/// Hangs from the button just drawn: the class of new points and of the selection, and adding or removing a class.
void draw_class_menu(const Context& ui, const char* name, bool opened);

}  // namespace novikoff::ui
