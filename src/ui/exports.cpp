#include "ui/exports.hpp"

#include <imgui_internal.h>

#include "ui/kit/controls.hpp"

namespace novikoff::ui {
namespace {

void go_to_line_end() {
  same_line_if_fits(ImGui::GetFrameHeight(), 2);
  align_right(ImGui::GetFrameHeight());
}

}  // namespace

void draw_figure(const Context& ui, std::string_view name, const std::function<void()>& draw) {
  Host& host = ui.screen.host;
  const bool wanted = host.figure_wanted && host.figure_wanted->name == name;
  Drawing drawing{.name = std::string(name), .background = palette().card};
  ImGui::BeginGroup();
  {
    const Recording recording(wanted ? &drawing : nullptr);
    draw();
  }
  ImGui::EndGroup();
  if (!wanted) return;
  const ImVec2 rim(8, 8);
  drawing.min = ImFloor(ImGui::GetItemRectMin()) - rim;
  drawing.max = ImFloor(ImGui::GetItemRectMax()) + rim;
  host.figure = std::move(drawing);
  host.requests.push_back(std::exchange(host.figure_wanted, std::nullopt)->request);
}

void export_menu(const Context& ui, const char* name, const char* figure, const TableText& csv) {
  go_to_line_end();
  export_menu_here(ui, name, figure, csv);
}

void export_menu_here(const Context& ui, const char* name, const char* figure, const TableText& csv) {
  if (!begin_menu(name, icon_button(name, icon::download, "Save this figure"))) return;
  const auto chosen = [&](const char* extension, Text label) {
    const bool pressed = button(widget_name("{}.{}", name, extension).c_str(), label);
    if (pressed) ImGui::CloseCurrentPopup();
    ImGui::SameLine(0, 4);
    return pressed;
  };
  if (chosen("svg", "SVG")) ui.screen.host.figure_wanted = {figure, "figure.svg"};
  if (chosen("png", "PNG")) ui.screen.host.figure_wanted = {figure, "figure.png"};
  if (csv && chosen("csv", "CSV")) ui.screen.host.downloads.push_back({std::string(figure) + ".csv", csv()});
  end_menu();
}

void export_button(const Context& ui, const char* name, const char* file, const TableText& csv) {
  go_to_line_end();
  if (icon_button(name, icon::download, "Save as CSV")) ui.screen.host.downloads.push_back({file, csv()});
}

}  // namespace novikoff::ui
