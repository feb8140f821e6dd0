#include <algorithm>
#include <ranges>

#include "ui/lab/tabs.hpp"

namespace novikoff::ui {
namespace {

/// A state's column is the most mistakes that lead to it, so every move goes to the right.
struct GraphLayout {
  std::vector<ImVec2> places;  ///< from 0 to 1 across and down
  std::vector<Indices> ways;   ///< the picks of one longest way to each state
  std::size_t columns = 1, tallest = 1;

  explicit GraphLayout(const StateGraph& graph) : places(graph.states.size()), ways(graph.states.size()) {
    // The mistakes still to come fall with every move, so this order has each state before those that it leads to.
    Indices order(std::from_range, std::views::iota(std::size_t{0}, places.size()));
    std::ranges::sort(order, {},
                      [&](std::size_t k) { return std::pair(graph.states[0].most - graph.states[k].most, k); });
    std::vector<Indices> parents(places.size());
    for (const std::size_t from : order) {
      for (const auto [point, to] : graph.states[from].moves) {
        parents[to].push_back(from);
        if (ways[to].size() > ways[from].size()) continue;
        ways[to] = ways[from];
        ways[to].push_back(point);
      }
    }
    columns = graph.states[0].most + 1;
    for (std::size_t column = 0; column < columns; ++column) place_column(column, parents);
  }

  /// In the order of their parents' mean heights, which keeps most moves from crossing.
  void place_column(std::size_t column, const std::vector<Indices>& parents) {
    std::vector<std::pair<float, std::size_t>> members;
    for (std::size_t state = 0; state < places.size(); ++state) {
      if (ways[state].size() != column) continue;
      float height = 0;
      for (const std::size_t parent : parents[state])
        height += places[parent].y / static_cast<float>(parents[state].size());
      members.emplace_back(height, state);
    }
    std::ranges::sort(members);
    tallest = std::max(tallest, members.size());
    for (std::size_t row = 0; row < members.size(); ++row) {
      places[members[row].second] = {(static_cast<float>(column) + 0.5F) / static_cast<float>(columns),
                                     (static_cast<float>(row) + 0.5F) / static_cast<float>(members.size())};
    }
  }
};

/// The states along these picks, as far as they are mistakes.
Indices states_along(const StateGraph& graph, const Indices& picks) {
  Indices states{0};
  for (const std::size_t point : picks) {
    const auto& moves = graph.states[states.back()].moves;
    const auto move = std::ranges::find(moves, point, &StateGraph::Move::point);
    if (move == moves.end()) break;
    states.push_back(move->to);
  }
  return states;
}

Indices picks_so_far(const Run& run) {
  const std::span<const StepRow> rows = run.recent_steps();
  Indices picks;
  for (std::size_t k = 1; k < rows.size() && rows[0].progress.steps == 0; ++k) picks.push_back(*rows[k].point());
  return picks;
}

void explain_state(const Context& ui, const StateGraph::State& state, const Indices& way) {
  const std::string weights = phrase("ŵ = {}", tuple(state.weights));
  tooltip(state.moves.empty() ? phrase("{} separates the points.", weights)
                              : phrase("{}: from {} to {} more mistakes.", weights, state.least, state.most));
  if (!can_load_order(ui)) return;
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (ImGui::IsItemClicked()) load_order(ui, attacked(ui.training(), {way}));
}

void draw_graph(const Context& ui, const Extremes& extremes) {
  const StateGraph& graph = extremes.graph;
  const GraphLayout layout(graph);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(std::max(40.0F, ImGui::GetContentRegionAvail().x),
                    std::max(40.0F, ImGui::GetContentRegionAvail().y));
  ImGui::InvisibleButton("states", size);
  probe::record("lab.states", counted(graph.states.size(), "{} state", "{} states"));
  const auto pixel = [&](std::size_t state) { return corner + size * layout.places[state]; };
  const float radius =
      std::clamp(std::min(size.y / static_cast<float>(layout.tallest), size.x / static_cast<float>(layout.columns)) / 4,
                 1.5F, 6.0F);

  const Pen pen;
  const auto trace = [&](const Indices& picks, const Stroke& stroke) {
    const Indices states = states_along(graph, picks);
    for (std::size_t k = 1; k < states.size(); ++k) pen.line(pixel(states[k - 1]), pixel(states[k]), stroke);
  };
  for (std::size_t from = 0; from < graph.states.size(); ++from) {
    for (const auto [point, to] : graph.states[from].moves) {
      const bool lit = ui.screen.pointed.point == ui.analysis().scene_index(point);
      pen.line(pixel(from), pixel(to), lit ? Stroke{palette().text, 1.5F} : Stroke{faded(palette().axis, 0.6F), 1});
    }
  }
  trace(extremes.worst.order.picks, {faded(palette().negative, 0.6F), 7});
  trace(extremes.best.order.picks, {faded(palette().good, 0.6F), 5});
  trace(picks_so_far(*ui.run()), {palette().accent, 2.5F});

  std::optional<std::size_t> hovered;
  for (std::size_t state = 0; state < graph.states.size(); ++state) {
    const bool solves = graph.states[state].moves.empty();
    pen.disc(pixel(state), radius, solves ? palette().good : palette().text);
    if (solves) pen.ring(pixel(state), radius + 3, {palette().good, 1.2F});
    if (ImGui::IsItemHovered() && length_of(pixel(state) - ImGui::GetMousePos()) < radius + 4) hovered = state;
  }
  if (hovered) explain_state(ui, graph.states[*hovered], layout.ways[*hovered]);
}

}  // namespace

void draw_state_graph(const Context& ui, const Extremes& extremes) {
  draw_figure(ui, "states", [&] {
    series_key("lab.states.own", "this run", palette().accent,
               "A dot is a state ŵ, and a line is a mistake. A ringed state separates the points.");
    ImGui::SameLine(0, 12);
    series_key("lab.states.worst", "worst", palette().negative);
    ImGui::SameLine(0, 12);
    series_key("lab.states.best", "best", palette().good);
    export_menu(ui, "lab.states.save", "states");
    draw_graph(ui, extremes);
  });
}

}  // namespace novikoff::ui
