#include "ui/panels/panels.hpp"

namespace novikoff::ui {

void draw_help(bool opened) {
  if (opened) ImGui::OpenPopup("help");
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({display.x - 8, 8}, ImGuiCond_Always, {1, 0});
  ImGui::SetNextWindowSizeConstraints({}, display - ImVec2(16, 16));
  ImGui::SetNextWindowSize({std::min(420.0F, display.x - 16), 0});
  if (!ImGui::BeginPopup("help")) return;
  const auto row = [](Text input, Text effect) { fact({}, input, effect, {}, 140); };
  heading("On the plot", "help.title");
  row("Click", "Add a point");
  row("Right click", "Add to the other class, or flip");
  row("Drag", "Move a point, or pan");
  row("Shift + drag", "Select with a box");
  row("Wheel", "Zoom");
  row("Two fingers", "Pan and zoom");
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
  row("1 to 9, 0", "Among many classes, that of new points and of the selection");
  row("T", "A slice through the selected point, or the mean");
  row("↓  ↑, Enter", "Choose a point and visit it, when you pick");
  row("V, Shift + V", "The next picture beside the plot, the one before");
  row("W, A, S, D", "Turn a 3-D picture");
  row("X", "Exact fractions, or decimals");
  row("P", "Present, where PageDown and PageUp step");
  row("N, Shift + N", "The next scene of the list, the one before");
  row("Tab", "Controls for the keyboard");
  row("Ctrl/⌘ + A", "Select all");
  row("Ctrl/⌘ + Z", "Undo; with Shift, redo");
  end_menu();
}

}  // namespace novikoff::ui
