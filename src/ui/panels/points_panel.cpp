#include <algorithm>

#include "ui/kit/table.hpp"
#include "ui/kit/ticks.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

void draw_row(const Context& ui, std::size_t i) {
  const Dataset& data = *ui.scene().data;
  const std::string row = "point." + std::to_string(i);
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  text(indexed("x", i), palette().muted);

  Vector x(std::from_range, data.point(i));
  for (std::size_t j = 0; j < x.size(); ++j) {
    ImGui::TableNextColumn();
    if (!number_field(phrase("{}.x{}", row, j + 1).c_str(), x[j])) continue;
    ui.send(edit::MovePoints{{i}, x});
    ui.screen.fit_wanted = !ui.screen.view.shows(Place::of(x));
  }

  ImGui::TableNextColumn();
  const int label = data.label(i);
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {1, 0.5F});
  if (button(phrase("{}.y", row).c_str(), label_text(label), "Flip its class", Look::quiet, {46, 0})) {
    ui.send(edit::FlipPoints{{i}});
  }
  ImGui::PopStyleVar();
  draw_marker(ImGui::GetItemRectMin() + ImVec2(10, label > 0 ? 12 : 13), 5, label, palette().of_class(label), 0);
}

/// The grid point nearest the middle of the view, moved right until it is free.
Vector free_place(const Context& ui) {
  const double step = ui.screen.view.grid_step();
  const Dataset& data = *ui.scene().data;
  Place place{snapped(ui.screen.view.centre().x, step), snapped(ui.screen.view.centre().y, step)};
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (Place::of(data.point(i)) == place) place.x = snapped(place.x + step, step);
  }
  return place.vector();
}

void draw_actions(const Context& ui) {
  const Indices& selection = ui.screen.selection;
  ImGui::SameLine();
  align_right(3 * (ImGui::GetFrameHeight() + 2) - 2);
  if (icon_button("points.add", icon::plus, "Add a row")) {
    ui.send(edit::AddPoint{free_place(ui), ui.screen.label});
    ui.screen.select_added = true;
  }
  ImGui::SameLine(0, 2);
  {
    const EnabledIf enabled(!selection.empty());
    if (icon_button("points.flip", icon::flip, "Flip the selection (F)")) ui.send(edit::FlipPoints{selection});
  }
  ImGui::SameLine(0, 2);
  const EnabledIf enabled(!selection.empty());
  if (icon_button("points.delete", icon::trash, "Delete the selection (Delete)"))
    ui.send(edit::DeletePoints{selection});
}

}  // namespace

void draw_points_panel(const Context& ui) {
  const Card card("points", {0, std::max(230.0F, ImGui::GetContentRegionAvail().y)});
  ImGui::AlignTextToFramePadding();
  heading("Points");
  const std::optional<std::size_t> marked = ui.screen.only_selected();
  draw_actions(ui);

  const Dataset& data = *ui.scene().data;
  const float name_weight = data.size() < 100 ? 0.5F : 0.85F;
  const Table table{
      "points",
      {{"", "", name_weight}, {"x⁽¹⁾", "Click a value to type another"}, {"x⁽²⁾"}, {"y", "The class", 0.8F}},
      data.size(),
      ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing(),
      marked};
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {5, 3});
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {2, 3});
  if (const auto row = table.draw([&](std::size_t i) { draw_row(ui, i); })) ui.screen.selection = {*row};
  ImGui::PopStyleVar(2);

  const EnabledIf enabled(!data.empty());
  if (button("points.clear", "Clear all")) ui.send(edit::Clear{});
  if (ui.screen.selection.size() < 2) return;
  ImGui::SameLine();
  text(phrase("{} selected", ui.screen.selection.size()), palette().muted);
}

}  // namespace novikoff::ui
