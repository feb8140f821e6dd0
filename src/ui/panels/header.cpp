#include <algorithm>

#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

void draw_help() {
  if (icon_button("help", icon::help, "Mouse and keys")) ImGui::OpenPopup("help");
  ImGui::SetNextWindowSize({std::min(400.0F, ImGui::GetIO().DisplaySize.x - 20), 0});
  if (!ImGui::BeginPopup("help")) return;
  const auto row = [](std::string_view input, std::string_view effect) { fact({}, input, effect, {}, 140); };
  heading("On the plot", "help.title");
  row("Click", "Add a point");
  row("Right click", "Add to the other class, or flip");
  row("Drag", "Move a point, or pan");
  row("Shift + drag", "Select with a box");
  row("Wheel", "Zoom");
  ImGui::Spacing();
  heading("Keys");
  row("→  ←", "Step forward, back");
  row("Shift + →  ←", "One visit forward, back");
  row("E", "One epoch");
  row("Space", "Play or pause");
  row("Home, End", "Rewind, run to the end");
  row("Esc", "Stop, and deselect");
  row("F, Delete", "Flip, delete the selection");
  row("Ctrl/⌘ + A", "Select all");
  row("Ctrl/⌘ + Z", "Undo; with Shift, redo");
  ImGui::EndPopup();
}

void draw_text_size(Screen& screen) {
  const auto resize = [&](const char* name, const char* glyph, std::string_view help, float change) {
    const float next = std::clamp(screen.text_scale + change, 0.75F, 2.0F);
    const EnabledIf enabled(next != screen.text_scale);
    if (icon_button(name, glyph, help)) screen.text_scale = next;
  };
  resize("text.smaller", icon::smaller, "Smaller text", -0.125F);
  ImGui::SameLine(0, 2);
  resize("text.larger", icon::larger, "Larger text, for a projector", 0.125F);
}

}  // namespace

void draw_header(const Context& ui) {
  ImGui::AlignTextToFramePadding();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 6);
  text("Novikoff", palette().accent, Font::bold);
  const float buttons = 6 * (ImGui::GetFrameHeight() + 2) + 10;
  constexpr std::string_view subtitle = "The perceptron, the SVM, and the bound (R/γ)²";
  ImGui::SameLine(0, 14);
  if (ImGui::GetContentRegionAvail().x > buttons + text_size(subtitle).x + 20) {
    text(subtitle, palette().muted);
    ImGui::SameLine();
  }

  align_right(buttons);
  {
    const EnabledIf enabled(ui.bench.history().can_undo());
    if (icon_button("undo", icon::undo, "Undo (Ctrl/⌘ + Z)")) ui.send(Action::undo);
  }
  ImGui::SameLine(0, 2);
  {
    const EnabledIf enabled(ui.bench.history().can_redo());
    if (icon_button("redo", icon::redo, "Redo (Ctrl/⌘ + Shift + Z)")) ui.send(Action::redo);
  }
  ImGui::SameLine(0, 12);
  draw_text_size(ui.screen);
  ImGui::SameLine(0, 2);
  if (icon_button("theme", ui.screen.dark ? icon::sun : icon::moon, ui.screen.dark ? "Light theme" : "Dark theme")) {
    ui.screen.dark = !ui.screen.dark;
  }
  ImGui::SameLine(0, 2);
  draw_help();
}

}  // namespace novikoff::ui
