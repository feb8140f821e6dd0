#include "ui/panels/held.hpp"

#include "ui/kit/widgets.hpp"

namespace novikoff::ui {

void hold_while_solving(const Context& ui, const char* name, void (*draw)(const Context&)) {
  const std::string held = widget_name("{}.held", name);
  const ImGuiID id = ImGui::GetID(held.c_str());
  const float height = ImGui::GetStateStorage()->GetFloat(id);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  if (!ui.solving() || height <= 0) {
    draw(ui);
    const float taken = ImGui::GetCursorScreenPos().y - at.y - ImGui::GetStyle().ItemSpacing.y;
    ImGui::GetStateStorage()->SetFloat(id, ui.solving() ? 0 : taken);
    return;
  }
  const ImVec2 size(ImGui::GetContentRegionAvail().x, height);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(at, at + size, palette().card, ImGui::GetStyle().ChildRounding);
  list.AddRect(at, at + size, palette().border, ImGui::GetStyle().ChildRounding);
  draw_text(at + size / 2, "Solving…", palette().muted, Font::body, {0.5F, 0.5F});
  ImGui::Dummy(size);
  probe::record(held, "Solving…");
}

}  // namespace novikoff::ui
