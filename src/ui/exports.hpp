#pragma once

#include <functional>

#include "ui/context.hpp"

/// The plot and the charts on their way to a file.
namespace novikoff::ui {

/// Calls `draw`. If the figure of this name is wanted, what it draws is handed to the page.
void draw_figure(const Context& ui, std::string_view name, const std::function<void()>& draw);

using TableText = std::function<std::string()>;
/// A menu at the right end of the line, which saves that figure as SVG or PNG, and its table if it has one.
void export_menu(const Context& ui, const char* name, const char* figure, const TableText& csv = {});
/// The same, at the cursor.
void export_menu_here(const Context& ui, const char* name, const char* figure, const TableText& csv = {});
/// At the right end of the line, a button that saves only a table.
void export_button(const Context& ui, const char* name, const char* file, const TableText& csv);

}  // namespace novikoff::ui
