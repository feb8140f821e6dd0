#include <algorithm>

#include "ui/panels/panels.hpp"
#include "ui/text_scale.hpp"

namespace novikoff::ui {
namespace {

/// A popup that hangs from the button just drawn, and stays on the screen.
bool begin_menu(const char* name) {
  const float right = std::clamp(ImGui::GetItemRectMax().x, 340.0F, std::max(340.0F, ImGui::GetIO().DisplaySize.x - 8));
  ImGui::SetNextWindowPos({right, ImGui::GetItemRectMax().y + 4}, ImGuiCond_Always, {1, 0});
  ImGui::SetNextWindowSizeConstraints({}, {right, ImGui::GetIO().DisplaySize.y - ImGui::GetItemRectMax().y - 8});
  return ImGui::BeginPopup(name);
}

void draw_help() {
  if (icon_button("help", icon::help, "Mouse and keys")) ImGui::OpenPopup("help");
  ImGui::SetNextWindowSize({std::min(400.0F, ImGui::GetIO().DisplaySize.x - 20), 0});
  if (!ImGui::BeginPopup("help")) return;
  const auto row = [](Text input, Text effect) { fact({}, input, effect, {}, 140); };
  heading("On the plot", "help.title");
  row("Click", "Add a point");
  row("Right click", "Add to the other class, or flip");
  row("Drag", "Move a point, or pan");
  row("Shift + drag", "Select with a box");
  row("Wheel, pinch", "Zoom");
  row("Drop, paste", "Open a file, or cells from a spreadsheet");
  ImGui::Spacing();
  heading("Keys");
  row("→  ←", "Step forward, back");
  row("Shift + →  ←", "One visit forward, back");
  row("E", "One epoch");
  row("Space", "Play or pause");
  row("Home, End", "Rewind, run to the end");
  row("Esc", "Stop, and deselect");
  row("F, Delete", "Flip, delete the selection");
  row("Tab", "Controls for the keyboard");
  row("Ctrl/⌘ + A", "Select all");
  row("Ctrl/⌘ + Z", "Undo; with Shift, redo");
  ImGui::EndPopup();
}

void draw_text_size(Screen& screen) {
  const auto resize = [&](const char* name, const char* glyph, Text help, float change) {
    const float next = allowed_text_scale(screen.appearance.text_scale + change);
    const EnabledIf enabled(next != screen.appearance.text_scale);
    if (icon_button(name, glyph, help)) screen.appearance.text_scale = next;
  };
  resize("text.smaller", icon::smaller, "Smaller text", -0.125F);
  ImGui::SameLine(0, 2);
  resize("text.larger", icon::larger, "Larger text, for a projector", 0.125F);
}

/// The text size is last: at the right edge its buttons stay under the pointer as they grow.
void draw_appearance(const Context& ui) {
  if (icon_button("theme", ui.screen.appearance.dark ? icon::sun : icon::moon,
                  ui.screen.appearance.dark ? "Light theme" : "Dark theme")) {
    ui.screen.appearance.dark = !ui.screen.appearance.dark;
  }
  ImGui::SameLine(0, 2);
  if (icon_button("language", icon::language, "English / 中文")) ui.screen.host.requests.emplace_back("language");
  ImGui::SameLine(0, 2);
  draw_help();
  ImGui::SameLine(0, 2);
  draw_text_size(ui.screen);
}

void draw_undo(const Context& ui) {
  {
    const EnabledIf enabled(ui.bench.history().can_undo());
    if (icon_button("undo", icon::undo, "Undo (Ctrl/⌘ + Z)")) ui.send(Action::undo);
  }
  ImGui::SameLine(0, 2);
  const EnabledIf enabled(ui.bench.history().can_redo());
  if (icon_button("redo", icon::redo, "Redo (Ctrl/⌘ + Shift + Z)")) ui.send(Action::redo);
}

/// With its label where there is room.
bool header_button(const char* name, const char* glyph, Text label, Text help, bool roomy) {
  return roomy ? button(name, with_icon(glyph, label), help, Look::quiet) : icon_button(name, glyph, help);
}

/// The buttons that leave this scene.
void draw_ways_out(const Context& ui) {
  if (ui.screen.host.visiting) {
    if (button("own", with_icon(icon::home, "My own work"), "Leave this link, and go back to what you were doing",
               Look::chosen)) {
      ui.screen.host.requests.emplace_back("own");
    }
    ImGui::SameLine(0, 2);
  }
  if (button("lessons", with_icon(icon::book, "Lessons"), "Both chapters in eight short lessons", Look::quiet)) {
    ui.screen.host.requests.emplace_back("lessons");
  }
}

void draw_files(const Context& ui, bool roomy) {
  if (header_button("file", icon::folder, "File", "Open your own data; save and export", roomy))
    ImGui::OpenPopup("file");
  if (begin_menu("file")) {
    draw_file_menu(ui);
    ImGui::EndPopup();
  }
  ImGui::SameLine(0, 2);
  if (header_button("share", icon::share, "Share", "A link to this very step, or the code to embed it", roomy)) {
    ui.screen.host.requests.emplace_back("share");
  }
}

/// On a narrow screen, what does not fit in the row.
void draw_overflow(const Context& ui) {
  if (icon_button("more", icon::menu, "More", ui.screen.host.visiting ? Look::chosen : Look::quiet))
    ImGui::OpenPopup("more");
  if (!begin_menu("more")) return;
  if (ui.shows(Part::appearance)) draw_appearance(ui);
  if (ui.screen.host.whole_page) draw_ways_out(ui);
  ImGui::EndPopup();
}

void draw_buttons(const Context& ui, bool roomy) {
  const auto then = [](float spacing) { ImGui::SameLine(0, spacing); };
  if (roomy && ui.screen.host.whole_page) {
    draw_ways_out(ui);
    then(2);
  }
  if (ui.shows(Part::file)) {
    draw_files(ui, roomy);
    then(roomy ? 12 : 2);
  }
  if (ui.shows(Part::undo)) {
    draw_undo(ui);
    then(roomy ? 12 : 2);
  }
  if (roomy && ui.shows(Part::appearance)) draw_appearance(ui);
  if (!roomy && (ui.shows(Part::appearance) || ui.screen.host.whole_page)) draw_overflow(ui);
}

}  // namespace

void draw_header(const Context& ui) {
  if (!ui.screen.host.parts.has_any({Part::file, Part::undo, Part::appearance})) return;
  const bool roomy =
      ImGui::GetContentRegionAvail().x >= 7 * ImGui::GetFrameHeight() + (ui.screen.host.visiting ? 570.0F : 430.0F);
  ImGui::AlignTextToFramePadding();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 6);
  text("Novikoff", palette().accent, Font::bold);
  const ImGuiID buttons_width = ImGui::GetID("buttons");
  const float buttons = ImGui::GetStateStorage()->GetFloat(buttons_width);
  constexpr const char* subtitle = "The perceptron, the SVM, and the bound (R/γ)²";
  ImGui::SameLine(0, 14);
  if (ImGui::GetContentRegionAvail().x > buttons + text_size(subtitle).x + 20) {
    text(subtitle, palette().muted);
    ImGui::SameLine();
  }

  align_right(buttons);
  ImGui::BeginGroup();
  draw_buttons(ui, roomy);
  ImGui::EndGroup();
  ImGui::GetStateStorage()->SetFloat(buttons_width, ImGui::GetItemRectSize().x);
}

}  // namespace novikoff::ui
