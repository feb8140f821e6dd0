#include <algorithm>

#include "ui/judging/cell_grid.hpp"
#include "ui/judging/tabs.hpp"
#include "ui/kit/table.hpp"
#include "ui/names.hpp"

namespace novikoff::ui {
namespace {

using Cell = Assessment::Cell;

/// Past this many classes the cells are hard to read and to hit, so the mistakes are listed too.
constexpr std::size_t most_unlisted = 5;
constexpr std::size_t most_for_keyboard = 200;

std::string describe(const Context& ui, const ConfusionTable& table, Cell cell) {
  return phrase("{} taken for {}: {}", class_label(ui.scene(), cell.actual, 160),
                class_label(ui.scene(), cell.predicted, 160),
                counted(table.count(cell.actual, cell.predicted), "{} point", "{} points"));
}

void select(const Context& ui, const Assessment& assessment, Cell cell) {
  ui.screen.panels.lab.cell = {cell.actual, cell.predicted};
  ui.screen.editing.selection = assessment.points_in(cell);
}

/// The cell that was last chosen, while its points are still the selection.
std::optional<Cell> selected_cell(const Context& ui, const Assessment& assessment) {
  const auto [actual, predicted] = ui.screen.panels.lab.cell;
  const Indices& selection = ui.screen.editing.selection;
  const ConfusionTable& table = assessment.confusion();
  if (selection.empty() || std::max(actual, predicted) >= table.classes() ||
      table.count(actual, predicted) != selection.size() || assessment.points_in({actual, predicted}) != selection) {
    return std::nullopt;
  }
  return Cell{actual, predicted};
}

/// In a column so wide, the names would be cut too short to tell apart.
bool needs_numbers(const Context& ui, std::size_t classes, float column) {
  std::string last;
  for (std::size_t c = 0; c < classes; ++c) {
    const std::string name = class_label(ui.scene(), c, column - 2);
    if (std::exchange(last, name) == name || (column < 44 && name != class_label(ui.scene(), c, 60))) return true;
  }
  return false;
}

/// If they are `numbered`, each row has a number after its name, and the columns have only those numbers.
void draw_class_names(const Context& ui, const CellGrid& grid, float name_width, bool numbered) {
  const std::size_t classes = grid.count[0];
  const auto every = [](float needed, float room) { return static_cast<std::size_t>(std::ceil(needed / room)); };
  for (std::size_t c = 0; c < classes; c += every(classes <= 12 ? 13 : 17, grid.cell.y)) {
    const std::string name = class_label(ui.scene(), c, name_width) + (numbered ? " (" + count(c + 1) + ")" : "");
    draw_text({grid.min.x - 5, grid.middle({0, c}).y}, name, palette().text, Font::small, {1, 0.5F});
  }
  for (std::size_t c = 0; c < classes; c += numbered ? every(classes <= 12 ? 10 : 24, grid.cell.x) : 1) {
    const std::string name = numbered ? count(c + 1) : class_label(ui.scene(), c, grid.cell.x - 2);
    draw_text({grid.middle({c, 0}).x, grid.min.y - 2}, name, palette().text, Font::small, {0.5F, 1});
  }
}

/// A cell is as strong as its share of its row.
void draw_cells(const ConfusionTable& table, const CellGrid& grid) {
  const bool few = table.classes() <= 12;
  if (!few) Pen().patch(grid.min, grid.max(), palette().field);
  for (std::size_t actual = 0; actual < table.classes(); ++actual) {
    const auto of_class = static_cast<double>(table.of_class(actual));
    for (std::size_t predicted = 0; predicted < table.classes(); ++predicted) {
      const std::size_t points = table.count(actual, predicted);
      if (points == 0 && !few) continue;
      const double strength = points == 0 ? 0 : 0.2 + 0.8 * static_cast<double>(points) / of_class;
      const Colour colour = tint(actual == predicted ? palette().good : palette().bad, strength);
      const CellGrid::Place place{predicted, actual};
      grid.fill(place, colour);
      grid.write(place, count(points), colour);
      if (!few) continue;
      probe::record_area(widget_name("test.cell.{}.{}", actual, predicted), count(points), grid.corner(place),
                         grid.corner(place) + grid.cell);
    }
  }
}

void draw_map(const Context& ui, const Assessment& assessment, Text of, float height) {
  constexpr float head = 34;
  const ConfusionTable& table = assessment.confusion();
  const auto classes = static_cast<float>(table.classes());
  const float width = std::max(120.0F, ImGui::GetContentRegionAvail().x);
  float names = 0;
  for (std::size_t c = 0; c < table.classes(); ++c) {
    names = std::max(names, text_size(class_label(ui.scene(), c, width / 3), Font::small).x + 8);
  }
  const float least = text_size("true class", Font::small).x + 6;
  const bool numbered =
      needs_numbers(ui, table.classes(), std::min((width - std::max(names, least)) / classes, 110.0F));
  const float gutter =
      std::max(least, names + (numbered ? text_size(" (" + count(table.classes()) + ")", Font::small).x : 0));
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float across = std::min((width - gutter) / classes, 110.0F);
  const CellGrid grid{corner + ImVec2(gutter, head),
                      {across, std::min({(height - head - 18) / classes, std::max(across, 14.0F), 64.0F})},
                      {table.classes(), table.classes()}};
  const ImVec2 centre = (grid.min + grid.max()) / 2;
  ImGui::InvisibleButton("confusion", {width, grid.max().y + 18 - corner.y});
  probe::record_area("test.confusion", {}, grid.min, grid.max());
  draw_text({centre.x, corner.y}, "predicted class", palette().muted, Font::small, {0.5F, 0});
  draw_text(grid.min - ImVec2(5, 2), "true class", palette().muted, Font::small, {1, 1});
  draw_text({centre.x, grid.max().y + 2}, of, palette().muted, Font::small, {0.5F, 0});
  draw_class_names(ui, grid, width / 3, numbered);
  draw_cells(table, grid);

  const Recording not_saved(nullptr);
  if (const auto cell = selected_cell(ui, assessment))
    grid.outline({cell->predicted, cell->actual}, palette().accent, 3);
  if (const auto place = grid.clicked()) select(ui, assessment, {(*place)[1], (*place)[0]});
  if (const auto place = grid.hovered()) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    tooltip(describe(ui, table, {(*place)[1], (*place)[0]}));
  }
}

void offer_cells_to_keyboard(const Context& ui, const Assessment& assessment) {
  if (!keyboard::listing()) return;
  std::vector<Cell> cells = assessment.mistakes();
  cells.resize(std::min(cells.size(), most_for_keyboard));
  cells.reserve(cells.size() + assessment.confusion().classes());
  for (std::size_t c = 0; c < assessment.confusion().classes(); ++c) cells.push_back({c, c});
  std::vector<std::string> choices{phrase("none")};
  choices.reserve(cells.size() + 1);
  for (const Cell cell : cells) choices.push_back(describe(ui, assessment.confusion(), cell));
  const auto now = static_cast<std::size_t>(std::ranges::find(cells, selected_cell(ui, assessment)) - cells.begin());
  keyboard::label("Select the points of a cell");
  const auto chosen = keyboard::choice("test.cell", std::move(choices), (now + 1) % (cells.size() + 1));
  if (chosen) *chosen == 0 ? ui.screen.editing.selection.clear() : select(ui, assessment, cells[*chosen - 1]);
}

void draw_mistakes(const Context& ui, const Assessment& assessment) {
  const std::vector<Cell>& cells = assessment.mistakes();
  const Table table{
      .name = "test.mistakes",
      .columns = {{"true class"}, {"taken for"}, {"points", {}, 0.6F}},
      .rows = cells.size(),
      .height = 25 * static_cast<float>(std::min<std::size_t>(cells.size(), 5) + 1),
      .marked = static_cast<std::size_t>(std::ranges::find(cells, selected_cell(ui, assessment)) - cells.begin())};
  const auto clicked = table.draw([&](std::size_t row) {
    cell(class_label(ui.scene(), cells[row].actual, 200));
    cell(class_label(ui.scene(), cells[row].predicted, 200));
    cell(count(assessment.confusion().count(cells[row].actual, cells[row].predicted)));
  });
  if (clicked) select(ui, assessment, cells[*clicked]);
}

}  // namespace

void draw_confusion_table(const Context& ui, const Assessment& assessment, Text of, PaneShape shape) {
  const std::size_t classes = assessment.confusion().classes();
  const bool listed = classes > most_unlisted && !assessment.mistakes().empty();
  ImGui::AlignTextToFramePadding();
  text("Confusion table", palette().text, Font::bold);
  export_menu(ui, "test.confusion.save", "confusion",
              [&] { return confusion_csv(assessment, ui.scene().schema->class_names(classes)); });
  const float height = shape.height(std::min(52 + 44 * static_cast<float>(classes), 320.0F), listed ? 60 : 26);
  draw_figure(ui, "confusion", [&] { draw_map(ui, assessment, of, height); });
  offer_cells_to_keyboard(ui, assessment);
  if (listed) draw_mistakes(ui, assessment);
  const std::optional<Cell> chosen = selected_cell(ui, assessment);
  note(chosen ? describe(ui, assessment.confusion(), *chosen) : phrase("Click a cell to select its points."),
       "test.selected");
}

}  // namespace novikoff::ui
