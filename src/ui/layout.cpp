#include "ui/layout.hpp"

#include "ui/kit/language.hpp"
#include "ui/kit/wrap.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

constexpr float gap = 8;
constexpr float least_for_columns = 900;

void draw_notice(const Screen& screen) {
  if (screen.notice.empty()) return;
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({display.x / 2, 6}, ImGuiCond_Always, {0.5F, 0});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, palette().text);
  ImGui::Begin("notice", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoInputs |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  const std::string words = translated_message(screen.notice);
  text(wrapped(words, std::min(620.0F, display.x - 60), Font::body), palette().card);
  probe::record("notice", words);
  ImGui::End();
  ImGui::PopStyleColor();
}

void draw_settings(const Context& ui) {
  draw_data_panel(ui);
  draw_algorithm_panel(ui);
  draw_points_panel(ui);
}

}  // namespace

void Layout::draw(const Context& ui) {
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gap, gap - 1});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("playground", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar(3);
  draw_header(ui);
  if (ImGui::GetIO().DisplaySize.x >= least_for_columns) {
    draw_columns(ui);
  } else {
    draw_stack(ui);
  }
  ImGui::End();
  watch_laboratory(ui);
  draw_notice(ui.screen);
}

void Layout::draw_columns(const Context& ui) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float left = std::clamp(std::round(0.2F * room.x), 238.0F, 320.0F);
  // The laboratory goes under the plot where both have room, and otherwise in place of the step's explanation.
  const bool laboratory_below = ui.screen.laboratory && room.x >= 1200 && room.y >= 680;
  const bool laboratory_beside = ui.screen.laboratory && !laboratory_below;
  const float right = std::clamp(std::round((laboratory_beside ? 0.34F : 0.27F) * room.x), 322.0F, 460.0F);

  ImGui::BeginChild("settings", {left, 0});
  draw_settings(ui);
  ImGui::EndChild();

  ImGui::SameLine(0, gap);
  ImGui::BeginChild("middle", {room.x - left - right - 2 * gap, 0}, 0,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const float spacing = ImGui::GetStyle().ItemSpacing.y;
  const float laboratory = laboratory_below ? std::min(std::round(0.42F * room.y), 420.0F) : 0;
  plot_.draw(ui, room.y - transport_height_ - spacing - laboratory);
  if (laboratory_below) draw_laboratory(ui, laboratory - spacing);
  draw_transport(ui, room.y >= 560 && !laboratory_below);
  if (std::exchange(transport_height_, ImGui::GetItemRectSize().y) != transport_height_) ui.screen.unfinished = true;
  ImGui::EndChild();

  ImGui::SameLine(0, gap);
  ImGui::BeginGroup();
  draw_bound_card(ui);  // outside the part that scrolls: it is always in view
  ImGui::BeginChild("explanation");
  if (laboratory_beside) {
    draw_laboratory(ui, std::max(260.0F, ImGui::GetContentRegionAvail().y));
  } else {
    draw_step_card(ui);
    draw_details(ui);
  }
  ImGui::EndChild();
  ImGui::EndGroup();
}

void Layout::draw_stack(const Context& ui) {
  ImGui::BeginChild("stack");
  const ImVec2 room = ImGui::GetContentRegionAvail();
  plot_.draw(ui, std::max(300.0F, std::min(room.y - 380, room.x + 120)));
  draw_transport(ui, false);
  draw_bound_card(ui);
  if (ui.screen.laboratory) draw_laboratory(ui, 480);
  static constexpr std::array sections{Option{"run", "This step"}, Option{"settings", "Data and algorithm"}};
  tabs("section", sections, ui.screen.narrow_tab);
  if (ui.screen.narrow_tab == 0) {
    draw_step_card(ui);
    draw_details(ui);
  } else {
    draw_settings(ui);
  }
  ImGui::EndChild();
}

}  // namespace novikoff::ui
