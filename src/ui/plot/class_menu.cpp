#include "ui/plot/class_menu.hpp"

#include "ui/kit/controls.hpp"
#include "ui/kit/markers.hpp"
#include "ui/names.hpp"
#include "ui/plot/classes.hpp"

namespace novikoff::ui {
namespace {

constexpr float menu_width = 270;

/// Dear ImGui ends a button's words at “##”, and a button adds that after them.
std::string for_button(std::string words) {
  for (std::size_t at = words.find('#'); at != std::string::npos; at = words.find('#', at + 1)) {
    if (at + 1 == words.size() || words[at + 1] == '#') words.insert(at + 1, " ");
  }
  return words;
}

/// At the left of the item just drawn.
void mark_item(std::size_t of_class, bool hollow) {
  const Marker marker = marker_of_class(of_class);
  const ImVec2 at =
      ImGui::GetItemRectMin() + ImVec2(12, ImGui::GetItemRectSize().y / 2 + (marker == Marker::triangle ? 1.0F : 0.0F));
  draw_marker(at, 5, marker, hollow ? 0 : class_colour(of_class), hollow ? class_colour(of_class) : 0);
}

}  // namespace

bool class_button(const Context& ui, const char* name, std::size_t of_class, float width, Text help, bool hollow,
                  float reserved) {
  const std::string words = ui.scene().data->many_classes()
                                ? fitted_name(class_label(ui.scene(), of_class, 400), width - 24 - reserved, Font::body)
                                : class_text(ui, of_class, width);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {23, ImGui::GetStyle().FramePadding.y});
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
  const bool pressed = button(name, for_button(words), help, Look::quiet, {width, 0});
  ImGui::PopStyleVar(2);
  mark_item(of_class, hollow);
  return pressed;
}

std::optional<std::size_t> class_rows(const Context& ui, const char* name, std::size_t chosen) {
  std::optional<std::size_t> pressed;
  for (std::size_t c = 0; c < ui.scene().data->classes(); ++c) {
    const std::string label = phrase("    {}", class_label(ui.scene(), c, menu_width - 70));
    if (menu_item(widget_name("{}.{}", name, c).c_str(), for_button(label), {}, c == chosen, menu_width)) pressed = c;
    mark_item(c, false);
  }
  return pressed;
}

void draw_class_menu(const Context& ui, const char* name, bool opened) {
  if (!begin_menu(name, opened)) return;
  Editing& editing = ui.screen.editing;
  const auto offer = [&](const char* item, Text label, const Edit& edit) {
    if (ui.permits(edit) &&
        menu_item(widget_name("{}.{}", name, item).c_str(), for_button(label.string()), {}, false, menu_width))
      ui.send(edit);
  };
  note("The class of new points");
  editing.of_class = class_rows(ui, name, editing.of_class).value_or(editing.of_class);
  ImGui::Separator();
  const std::string chosen = class_label(ui.scene(), editing.of_class, 80);
  if (!editing.selection.empty())
    offer("set", phrase("Put the selection in {}", chosen), edit::SetClass{editing.selection, editing.of_class});
  offer("add", "Add a class", edit::AddClass{});
  if (ui.scene().data->many_classes())
    offer("remove", phrase("Remove {} and its points", chosen), edit::RemoveClass{editing.of_class});
  end_menu();
}

}  // namespace novikoff::ui
