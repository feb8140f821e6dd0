#include "ui/kit/probe.hpp"

#include <imgui_internal.h>

#include "ui/kit/language.hpp"

namespace novikoff::ui::probe {
namespace {

std::vector<Widget>& list() {
  static std::vector<Widget> drawn;
  return drawn;
}

}  // namespace

void begin_frame() { list().clear(); }

void record(std::string_view name, Text text) {
  record_area(name, text, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

void record_area(std::string_view name, Text text, ImVec2 min, ImVec2 max) {
  if (name.empty() || ImGui::GetCurrentWindowRead()->Hidden) return;
  ImRect area(min, max);
  area.ClipWithFull(ImGui::GetCurrentWindowRead()->ClipRect);
  const bool enabled = (GImGui->CurrentItemFlags & ImGuiItemFlags_Disabled) == 0;
  list().push_back({std::string(name), text.string(), area.Min, area.Max, enabled});
}

const std::vector<Widget>& widgets() { return list(); }

}  // namespace novikoff::ui::probe
