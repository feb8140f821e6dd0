#include <algorithm>

#include "ui/judging/cell_grid.hpp"
#include "ui/judging/tabs.hpp"

namespace novikoff::ui {
namespace {

using Cell = Tuning::Cell;

std::string power_of_two(double value) { return "2" + power_of_ten(std::ilogb(value)).substr(2); }

/// C goes across, and σ up. Where only one of them is searched, it goes across.
struct Map {
  const Grid& grid;
  CellGrid cells;

  [[nodiscard]] bool has_rows() const { return !grid.penalties.empty() && !grid.gammas.empty(); }
  [[nodiscard]] CellGrid::Place place_of(const Cell& cell) const {
    return grid.penalties.empty() ? CellGrid::Place{cell.row, 0} : CellGrid::Place{cell.column, cell.row};
  }
};

/// The differences that matter are among the best cells, so they get most of the colours.
struct Shades {
  double least = 1, most = 0;

  [[nodiscard]] double strength(double accuracy) const {
    const double share = most > least ? (accuracy - least) / (most - least) : 1;
    return 0.08 + 0.92 * (0.35 * share + 0.65 * std::pow(share, 8));
  }
};

Shades shades_of(const Tuning& tuning) {
  Shades shades;
  for (const Cell& cell : tuning.cells()) {
    if (cell.accuracy) shades = {std::min(shades.least, *cell.accuracy), std::max(shades.most, *cell.accuracy)};
  }
  return shades;
}

std::optional<double> nearest_accuracy(const Tuning& tuning, const Cell& to) {
  const auto apart = [](std::size_t a, std::size_t b) {
    return square(static_cast<double>(a) - static_cast<double>(b));
  };
  std::optional<double> accuracy;
  double least = 1e9;
  for (const Cell& cell : tuning.cells()) {
    const double distance = apart(cell.column, to.column) + apart(cell.row, to.row);
    if (!cell.done || distance >= least) continue;
    least = distance;
    accuracy = cell.accuracy;
  }
  return accuracy;
}

/// In per cent, with fewer digits in a narrow cell. 100 means all.
std::string accuracy_text(double accuracy, float width) {
  const double unit = width >= text_size(number(44.4), Font::small).x + 4 ? 10 : 1;
  const double rounded = std::round(100 * unit * accuracy);
  return number(std::min(rounded, accuracy < 1 ? 100 * unit - 1 : rounded) / unit);
}

/// A cell that is not done has no number, and a faint shade of the nearest that is.
void draw_cell(const Map& map, const Tuning& tuning, const Shades& shades, const Cell& cell) {
  const CellGrid::Place place = map.place_of(cell);
  const std::optional<double> accuracy = cell.done ? cell.accuracy : nearest_accuracy(tuning, cell);
  const Colour colour = tint(palette().accent, accuracy ? shades.strength(*accuracy) * (cell.done ? 1 : 0.3) : 0);
  const ImVec2 corner = map.cells.corner(place);
  map.cells.fill(place, colour);
  std::string words = cell.done ? "—" : "";
  if (cell.accuracy) words = accuracy_text(*cell.accuracy, map.cells.cell.x);
  map.cells.write(place, words, colour);
  if (!cell.converged) Pen().patch(std::array{corner, corner + ImVec2(7, 0), corner + ImVec2(0, 7)}, palette().bad);
  probe::record_area(widget_name("tune.cell.{}.{}", cell.column, cell.row), words, corner, corner + map.cells.cell);
}

void draw_ticks(const Map& map) {
  const auto& [grid, cells] = map;
  const auto label = [](ImVec2 at, Text words, ImVec2 anchor) {
    draw_text(at, words, palette().muted, Font::small, anchor);
  };
  const bool of_penalty = !grid.penalties.empty();
  for (std::size_t i = 0; i < cells.count[0]; i += cells.cell.x < 26 ? 2 : 1) {
    const float x = cells.middle({i, 0}).x;
    label({x, cells.max().y + 1}, of_penalty ? power_of_two(grid.penalties[i]) : number(rbf_width(grid.gammas[i])),
          {0.5F, 0});
    if (!of_penalty) label({x, cells.min.y - 2}, power_of_two(grid.gammas[i]), {0.5F, 1});
  }
  label({cells.min.x - 10, cells.max().y + 1}, of_penalty ? "C" : "σ", {1, 0});
  if (!of_penalty) label(cells.min - ImVec2(4, 2), "gamma", {1, 1});
  if (!map.has_rows()) return;
  for (std::size_t row = 0; row < grid.gammas.size(); ++row) {
    const float y = cells.middle({0, row}).y;
    label({cells.min.x - 4, y}, number(rbf_width(grid.gammas[row])), {1, 0.5F});
    label({cells.max().x + 3, y}, power_of_two(grid.gammas[row]), {0, 0.5F});
  }
  label(cells.min - ImVec2(10, 2), "σ", {1, 1});
  label({cells.max().x + 30, cells.min.y - 2}, "gamma", {1, 1});
}

/// The scene's own settings, which may lie between the cells or off the map. On a cell, they frame it.
void mark_present(const Context& ui, const Map& map) {
  if (const Cell* cell = ui.bench.judging().present_cell()) {
    map.cells.outline(map.place_of(*cell), palette().negative, 2.5F);
    return;
  }
  const auto along = [](const Vector& values, double value) {
    return static_cast<float>(values.empty() ? 0.5
                                             : 0.5 + std::log(value / values[0]) / std::log(values[1] / values[0]));
  };
  const float penalty = along(map.grid.penalties, ui.fitted().smo.penalty);
  const float gamma = along(map.grid.gammas, ui.fitted().kernel.scale);
  const ImVec2 at = map.grid.penalties.empty() ? map.cells.at(gamma, 0.5F) : map.cells.at(penalty, gamma);
  const ImVec2 max = map.cells.max();
  if (at.x < map.cells.min.x || at.y < map.cells.min.y || at.x > max.x || at.y > max.y) return;
  Pen().diamond(at, 5, palette().negative, palette().card);
}

/// The unit is left out if it would reach `right`.
void draw_key(ImVec2 at, float right, bool on_a_cell) {
  const auto entry = [&](Text words, Colour colour, bool frame) {
    frame ? Pen().box(at + ImVec2(1, 3), at + ImVec2(12, 14), 0, 2, {colour, 2})
          : Pen().diamond(at + ImVec2(7, 8), 5, colour, palette().card);
    draw_text(at + ImVec2(17, 0), words, palette().muted);
    at.x += 29 + text_size(words, Font::small).x;
  };
  entry("best", palette().text, true);
  entry("present", palette().negative, on_a_cell);
  if (at.x + text_size("accuracy, %", Font::small).x <= right) draw_text(at, "accuracy, %", palette().muted);
}

std::string describe(const Grid& grid, const Cell& cell) {
  std::string outcome = phrase(cell.done ? "no model" : "not tried yet");
  if (cell.accuracy) outcome = phrase(cell.converged ? "{}" : "{} (cap)", percent(*cell.accuracy));
  return phrase("{}: {}", settings_of(grid, cell), outcome);
}

const Cell* offer_cells_to_keyboard(const Context& ui, const Tuning& tuning) {
  if (!keyboard::listing()) return nullptr;
  const Grid& grid = tuning.grid();
  const auto index_of = [&](const Cell& cell) { return 1 + cell.column * grid.rows() + cell.row; };
  std::vector<std::string> choices(tuning.cells().size() + 1, phrase("none"));
  for (const Cell& cell : tuning.cells()) choices[index_of(cell)] = describe(grid, cell);
  const Cell* present = ui.bench.judging().present_cell();
  keyboard::label("Load the model of a cell");
  const auto chosen = keyboard::choice("tune.cell", std::move(choices), present != nullptr ? index_of(*present) : 0);
  for (const Cell& cell : tuning.cells()) {
    if (chosen == index_of(cell)) return &cell;
  }
  return nullptr;
}

const Cell* draw_search(const Context& ui, const Map& map, const Tuning& tuning) {
  const Shades shades = shades_of(tuning);
  for (const Cell& cell : tuning.cells()) draw_cell(map, tuning, shades, cell);
  if (const Cell* best = tuning.best()) map.cells.outline(map.place_of(*best), palette().text, 4);
  const bool loads = ui.permits(edit::SetTraining{tuning.at(tuning.cells().front(), ui.training())}) &&
                     ui.permits(edit::SetTraining{tuning.at(tuning.cells().back(), ui.training())});
  const Cell* chosen = loads ? offer_cells_to_keyboard(ui, tuning) : nullptr;
  const auto hovered = map.cells.hovered();
  for (const Cell& cell : tuning.cells()) {
    if (hovered != map.place_of(cell)) continue;
    if (loads) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (loads && map.cells.clicked()) chosen = &cell;
    tooltip(describe(map.grid, cell));
  }
  return chosen;
}

}  // namespace

std::string settings_of(const Grid& grid, const Cell& cell) {
  std::string penalty = grid.penalties.empty() ? "" : phrase("C = {}", grid.penalties[cell.column]);
  if (grid.gammas.empty()) return penalty;
  const std::string width = phrase("σ = {} (gamma = {})", rbf_width(grid.gammas[cell.row]), grid.gammas[cell.row]);
  return penalty.empty() ? width : phrase("{}, {}", penalty, width);
}

const Cell* draw_tuning_map(const Context& ui, const Grid& grid, float height) {
  constexpr float head = 20;
  constexpr float foot = 18;
  Map map{grid};
  const float left = grid.penalties.empty() ? 48 : 32;
  const float right = map.has_rows() ? 32 : 4;
  const float key = grid.penalties.empty() ? 18 : 0;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(std::max(160.0F, ImGui::GetContentRegionAvail().x), map.has_rows() ? height : 90 + key);
  const CellGrid::Place count{map.has_rows() ? grid.columns() : grid.columns() * grid.rows(),
                              map.has_rows() ? grid.rows() : 1};
  const ImVec2 cells(static_cast<float>(count[0]), static_cast<float>(count[1]));
  map.cells = {corner + ImVec2(left, head + key), (size - ImVec2(left + right, head + key + foot)) / cells, count};
  ImGui::InvisibleButton("map", size);
  probe::record_area("tune.map", {}, map.cells.min, map.cells.max());
  draw_ticks(map);
  const float axis_name = map.has_rows() ? text_size("gamma", Font::small).x + 6 : 0;
  draw_key(corner + ImVec2(left, 0), corner.x + size.x - axis_name, ui.bench.judging().present_cell() != nullptr);

  const Tuning* tuning = ui.bench.judging().tuning().job();
  for (std::size_t i = 0; tuning == nullptr && i < count[0] * count[1]; ++i) {
    map.cells.fill({i % count[0], i / count[0]}, palette().field);
  }
  const Cell* chosen = tuning != nullptr ? draw_search(ui, map, *tuning) : nullptr;
  mark_present(ui, map);
  return chosen;
}

}  // namespace novikoff::ui
