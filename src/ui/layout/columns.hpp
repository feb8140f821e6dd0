#pragma once

#include "ui/context.hpp"

/// What stands beside the plot: the settings, which say what to train, and the results, which say what came of it.
namespace novikoff::ui {

bool has_results(const Context& ui);
bool has_settings(const Context& ui);
/// Enough for a column, or a tab, of their own.
bool has_many_settings(const Context& ui);
/// In one column, the settings and the results each have a tab.
bool has_two_tabs(const Context& ui);
bool laboratory_open(const Context& ui);
/// The embedding page, or the scene, is about one of them.
bool asks_for_results(const Context& ui);
bool asks_for_settings(const Context& ui);

void draw_settings(const Context& ui);
/// With the laboratory in place of the step and the tabs, if it has no other place.
void draw_results(const Context& ui, bool with_laboratory);
/// Both, under two tabs if there are many of each.
void draw_in_one_column(const Context& ui);

}  // namespace novikoff::ui
