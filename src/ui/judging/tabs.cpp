#include "ui/judging/tabs.hpp"

namespace novikoff::ui {

void PaneShape::lay_out(std::initializer_list<Column> columns) const {
  ImGuiID id = 0;
  for (const Column& column : columns) {
    if (wide && id > 0) ImGui::SameLine(0, 14);
    if (wide) ImGui::BeginChild(widget_name("column.{}", ++id).c_str(), {column.width, 0});
    column.draw();
    if (wide) ImGui::EndChild();
  }
}

void PaneShape::around(float width, FunctionRef<void()> head, FunctionRef<void()> chart,
                       FunctionRef<void()> foot) const {
  const auto column = [&] {
    head();
    if (!wide) chart();
    foot();
  };
  wide ? lay_out({{width, column}, {0, chart}}) : column();
}

float PaneShape::height(float usual, float below) const {
  return wide ? std::max(120.0F, ImGui::GetContentRegionAvail().y - below) : usual;
}

void load_model(const Context& ui, const Training& training) {
  if (!ui.permits(edit::SetTraining{training})) return;
  ui.send(edit::SetTraining{training});
  if (ui.permits(Action::run_to_end)) ui.send(Action::run_to_end);
}

void offer_model(const Context& ui, const char* name, Text label, const Training& training, Look look) {
  if (ui.permits(edit::SetTraining{training}) && button(name, label, {}, look)) load_model(ui, training);
}

void draw_progress(const Context& ui, std::string_view name, Phase phase, Text words, double share, lab::Action go_on) {
  // Each action that starts work is followed by the one that cancels it.
  if (phase == Phase::running)
    draw_running(ui, name, words, share, static_cast<lab::Action>(std::to_underlying(go_on) + 1));
  if (phase == Phase::cancelled && button(widget_name("{}.resume", name).c_str(), "Cancelled. Go on", words))
    ui.send(go_on);
}

void draw_axis_name(Text words) {
  const ImVec2 foot((ImGui::GetItemRectMin().x + ImGui::GetItemRectMax().x) / 2, ImGui::GetItemRectMax().y - 2);
  ImGui::Dummy({1, 7});
  draw_text(foot, words, palette().muted, Font::small, {0.5F, 0});
}

}  // namespace novikoff::ui
