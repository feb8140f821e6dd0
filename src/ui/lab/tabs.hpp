#pragma once

#include <functional>

#include "ui/context.hpp"
#include "ui/exports.hpp"
#include "ui/kit/controls.hpp"
#include "ui/paint/chart.hpp"

/// The laboratory's tabs, and what they share.
namespace novikoff::ui {

void draw_proof_tab(const Context& ui);
void draw_orders_tab(const Context& ui);
void draw_sweeps_tab(const Context& ui);
void draw_rescale_tab(const Context& ui);
/// What each inequality gives away at the cursor, `now`, and the angle between ŵ and u.
void draw_slack(const ProofLog& log, const ProofTerms& now);
/// The search of every order: its button, its progress, and what it has proved or found.
void draw_all_orders(const Context& ui);
/// In all the room that is left. The graph must have states.
void draw_state_graph(const Context& ui, const Extremes& extremes);

bool can_load_order(const Context& ui);
/// Puts the run with these settings on the timeline, at its end.
void load_order(const Context& ui, const Training& training);

/// A chart with its explanation: side by side where there is room, and one above the other where there is not.
void chart_and_notes(const std::function<void()>& chart, const std::function<void()>& notes);
/// A running experiment's progress, with a button that sends `cancel`. The widgets are named after `name`.
void draw_running(const Context& ui, std::string_view name, Text words, double share, const Command& cancel);
/// Words on a chart, on a patch of the card's colour so that lines do not cross them.
void chart_label(ImVec2 at, Text words, Colour colour, ImVec2 anchor);

}  // namespace novikoff::ui
