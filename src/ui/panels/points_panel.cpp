#include <algorithm>

#include "core/text/fraction.hpp"
#include "ui/feature_menu.hpp"
#include "ui/kit/table.hpp"
#include "ui/names.hpp"
#include "ui/panels/panels.hpp"
#include "ui/plot/class_menu.hpp"
#include "ui/plot/placing.hpp"
#include "ui/plot/pointing.hpp"

namespace novikoff::ui {
namespace {

/// Beside the names of many classes, a narrow table has room for only one of many features.
std::size_t columns_within(float width, const Dataset& data) {
  return data.many_classes() && data.features() > 2 && width < 260 ? 1 : 2;
}

/// Under the cell just drawn, if its value is a stand-in.
void mark_if_missing(const Dataset& data, std::size_t i, std::size_t j, const std::string& name) {
  if (!data.is_missing(i, j)) return;
  const ImVec2 max = ImGui::GetItemRectMax();
  ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x, max.y - 2}, max, palette().accent);
  probe::record(widget_name("{}.missing", name));
}

/// One of two classes flips, and one of many has a menu.
void draw_class_cell(const Context& ui, std::size_t i, const std::string& name) {
  const Dataset& data = *ui.scene().data;
  const bool many = data.many_classes();
  const bool editable = ui.allows(PointEdit::flip);
  const char* help = many ? "Choose its class" : "Flip its class";
  const bool pressed = class_button(ui, name.c_str(), data.class_of(i), many ? ImGui::GetContentRegionAvail().x : 46,
                                    editable ? help : "", is_test_point(ui, i), 0);
  if (pressed && !many) ui.send(edit::FlipPoints{{i}});
  if (!many || !begin_menu(name.c_str(), pressed && editable)) return;
  if (const auto chosen = class_rows(ui, name.c_str(), data.class_of(i))) ui.send(edit::SetClass{{i}, *chosen});
  end_menu();
}

void draw_row(const Context& ui, std::size_t i, std::size_t most_columns) {
  const Dataset& data = *ui.scene().data;
  const std::string row = "point." + std::to_string(i);
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  text(indexed("x", i), palette().muted);

  const std::size_t first = ui.screen.panels.table_feature;
  const std::size_t end = std::min(data.features(), first + most_columns);
  for (std::size_t j = first; j < end; ++j) {
    ImGui::TableNextColumn();
    double value = data.point(i)[j];
    const std::string name = widget_name("{}.x{}", row, std::to_string(j + 1));
    if (!ui.allows(PointEdit::move)) {
      ImGui::AlignTextToFramePadding();
      paragraph(name, TypedFraction::of(value) ? typed_number(value) : number(value));
      mark_if_missing(data, i, j, name);
      continue;
    }
    const bool typed = number_field(name.c_str(), value);
    mark_if_missing(data, i, j, name);
    if (ImGui::IsItemActive()) {
      ui.screen.editing.in_first_cell = i == 0 && j == first;
      ui.screen.editing.in_last_cell = i + 1 == data.size() && j + 1 == end;
    }
    if (!typed) continue;
    Vector x(std::from_range, data.point(i));
    x[j] = value;
    auto& plot = ui.screen.plot();
    plot.fit_wanted = x.size() > 2 || plot.view == plot.fitted_view || !plot.view.shows(Place::of(x));
    ui.send(edit::MovePoints{{i}, std::move(x)});
  }

  ImGui::TableNextColumn();
  draw_class_cell(ui, i, widget_name("{}.y", row));
}

/// Says what the table's marks mean, where it has any.
void draw_key(const Context& ui) {
  if (!ui.analysis().test_points().empty()) note("A hollow marker is a test point.", "points.test");
  if (ui.scene().data->allows_missing())
    note("An underlined value was missing, and is the training mean.", "points.missing");
}

/// Turns to the features that the table has no room for.
void draw_pager(const Context& ui, std::size_t most_columns) {
  const std::size_t features = ui.scene().data->features();
  const std::size_t last = features - std::min(features, most_columns);
  std::size_t& first = ui.screen.panels.table_feature;
  first = std::min(first, last);
  if (last == 0) return;
  const auto turn = [](const char* name, const char* glyph, Text help, bool possible) {
    const EnabledIf enabled(possible);
    ImGui::SameLine(0, 2);
    return icon_button(name, glyph, help);
  };
  const float width = ImGui::GetContentRegionAvail().x - 2 * (ImGui::GetFrameHeight() + 2);
  feature_menu("points.feature", ui.scene(), first, width, "Show this feature in the table");
  if (turn("points.earlier", icon::back, "Earlier features", first > 0)) first -= std::min(first, most_columns);
  if (turn("points.later", icon::forward, "Later features", first < last)) first += most_columns;
  first = std::min(first, last);
}

std::vector<TableColumn> columns_of(const Context& ui, std::size_t most_columns) {
  const Dataset& data = *ui.scene().data;
  const Schema& schema = *ui.scene().schema;
  const std::size_t shown = std::min(data.features(), most_columns);
  const float name_weight = data.size() < 100 ? 0.5F : 0.85F;
  const float class_weight = data.many_classes() ? 1.7F : 0.8F;
  const float unit = (ImGui::GetContentRegionAvail().x - 30) / (name_weight + static_cast<float>(shown) + class_weight);
  std::vector<TableColumn> columns{{"", "", name_weight}};
  for (std::size_t k = 0; k < shown; ++k) {
    const std::size_t j = ui.screen.panels.table_feature + k;
    const std::string name = feature_name(schema, j, 320);
    columns.emplace_back(feature_name(schema, j, unit),
                         ui.allows(PointEdit::move) ? phrase("{}. Click a value to type another.", name) : name);
  }
  columns.emplace_back(
      "y", schema.label.empty() ? phrase("The class") : phrase("The class, from {}", fitted_name(schema.label, 240)),
      class_weight);
  return columns;
}

void draw_actions(const Context& ui) {
  const Indices& selection = ui.screen.editing.selection;
  same_line_if_fits(4 * (ImGui::GetFrameHeight() + 2) - 2, 2);
  align_right(4 * (ImGui::GetFrameHeight() + 2) - 2);
  draw_class_menu(ui, "points.class", icon_button("points.class", icon::more, "Choose, add or remove a class"));
  ImGui::SameLine(0, 2);
  if (const EnabledIf enabled(ui.allows(PointEdit::add)); icon_button("points.add", icon::plus, "Add a row")) {
    const Dataset& data = *ui.scene().data;
    ui.send(edit::AddPoint{data.features() > 2 ? free_point(data) : free_place(data, ui.screen.plot().view), 1,
                           ui.screen.editing.of_class});
    ui.screen.plot().fit_wanted = data.features() > 2;
    ui.screen.editing.select_added = true;
  }
  ImGui::SameLine(0, 2);
  {
    const EnabledIf enabled(!selection.empty() && ui.allows(PointEdit::flip));
    if (icon_button("points.flip", icon::flip, "Flip the selection (F)")) ui.send(edit::FlipPoints{selection});
  }
  ImGui::SameLine(0, 2);
  const EnabledIf enabled(!selection.empty() && ui.allows(PointEdit::remove));
  if (icon_button("points.delete", icon::trash, "Delete the selection (Delete)"))
    ui.send(edit::DeletePoints{selection});
}

}  // namespace

void draw_points_panel(const Context& ui) {
  const Dataset& data = *ui.scene().data;
  const bool asked = ui.screen.host.parts.names_any({Part::points});
  const float key = (data.allows_missing() ? 2.2F : 0) + (ui.analysis().test_points().empty() ? 0 : 1.5F);
  const float least = ((data.features() > 2 ? 9.0F : 7.7F) + key) * ImGui::GetFrameHeight();
  const bool tall = ui.screen.arrangement.is_open("points", asked);
  const Card card("points", {.height = tall ? std::max(least, ImGui::GetContentRegionAvail().y) : 0});
  keyboard::group("Points");
  if (!ui.screen.arrangement.fold("points", "Table of points", asked)) return;
  const bool editable = std::ranges::any_of(std::array{PointEdit::add, PointEdit::flip, PointEdit::remove},
                                            [&](PointEdit each) { return ui.allows(each); });
  const std::size_t columns = columns_within(ImGui::GetContentRegionAvail().x, data);
  draw_pager(ui, columns);
  draw_key(ui);
  const Table table{"points", columns_of(ui, columns), data.size(),
                    ImGui::GetContentRegionAvail().y - (editable ? ImGui::GetFrameHeightWithSpacing() : 0),
                    ui.screen.editing.only_selected()};
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {5, for_pointer(3, 11)});
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {2, 3});
  if (const auto row = table.draw([&](std::size_t i) { draw_row(ui, i, columns); }))
    ui.screen.editing.selection = {*row};
  ImGui::PopStyleVar(2);

  if (!editable) return;
  if (const EnabledIf enabled(!data.empty() && ui.allows(PointEdit::remove)); button("points.clear", "Clear all"))
    ui.send(edit::Clear{});
  draw_actions(ui);
}

}  // namespace novikoff::ui
