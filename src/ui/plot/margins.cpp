#include "ui/plot/margins.hpp"

#include <imgui_internal.h>

#include "ui/kit/widgets.hpp"

namespace novikoff::ui {
namespace {

constexpr float clearance = 4;
/// A narrower plot keeps two lines for its legend from the start, since one step can fill them.
constexpr float least_for_one_line = 720;

}  // namespace

void PlotMargins::place_frame(bool overlapped) const {
  const ImVec2 room = ImGui::GetContentRegionAvail() - ImVec2(0, above_ + below_);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + above_);
  if (overlapped) ImGui::SetNextItemAllowOverlap();
  ImGui::InvisibleButton(
      "area", {std::max(room.x, 50.0F), std::max(room.y, 50.0F)},
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  ImGui::SetItemKeyOwner(ImGuiKey_MouseWheelY);
}

void PlotMargins::draw(const Context& ui, const View& view, FunctionRef<void()> draw_above,
                       FunctionRef<void()> draw_below) {
  const auto height_of = [&](float top, const auto& draw_words) {
    ImGui::SetCursorScreenPos({view.min().x, top});
    ImGui::BeginGroup();
    draw_words();
    ImGui::EndGroup();
    return ImGui::GetItemRectSize().y + clearance;
  };
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 2});
  const float above = height_of(view.min().y - above_, draw_above);
  float below = height_of(view.max().y + clearance, draw_below);
  ImGui::PopStyleVar();

  if (ImGui::IsAnyMouseDown() && above <= above_) return;
  const float width = view.max().x - view.min().x;
  if (width < least_for_one_line && ui.shows(Part::legend)) below = std::max(below, 2 * 17 + 2 + clearance);
  const bool afresh = width != width_ || ui.scene().data_id != data_id_;
  width_ = width;
  data_id_ = ui.scene().data_id;
  if (!afresh && above <= above_ && below <= below_) return;
  above_ = afresh ? above : std::max(above, above_);
  below_ = afresh ? below : std::max(below, below_);
  ui.screen.unfinished = true;
}

bool way_back_button(const char* name, const View& view, Text help) {
  ImGui::SetCursorScreenPos({view.max().x - ImGui::GetFrameHeight() - 6, view.min().y + 6});
  return icon_button(name, icon::fit, help, Look::plain);
}

}  // namespace novikoff::ui
