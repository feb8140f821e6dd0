#include "ui/feature_menu.hpp"

#include "ui/kit/controls.hpp"
#include "ui/names.hpp"

namespace novikoff::ui {
namespace {

constexpr float list_width = 260;
constexpr float number_width = 52;

bool draw_row(const char* name, const Schema& schema, int index, bool chosen) {
  const auto feature = static_cast<std::size_t>(index);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImGui::PushID(index);
  const bool pressed = ImGui::Selectable("##feature", chosen, 0, {list_width, 0});
  ImGui::PopID();
  const std::string words = feature_name(schema, feature, list_width - number_width, Font::body);
  probe::record(widget_name("{}.{}", name, std::to_string(feature + 1)), words);
  if (chosen) ImGui::SetItemDefaultFocus();
  draw_text(at, words, palette().text, Font::body);
  draw_text(at + ImVec2(list_width, 1), count(feature + 1), palette().muted, Font::small, {1, 0});
  return pressed;
}

void offer_to_keyboard(const char* name, const Scene& scene, std::size_t& chosen, Text label) {
  if (!keyboard::listing()) return;
  const Schema& schema = *scene.schema;
  std::vector<std::string> names(scene.data->features());
  for (std::size_t j = 0; j < names.size(); ++j) {
    names[j] = j < schema.features.size() && !schema.features[j].empty() ? schema.features[j] : feature_symbol(j);
  }
  keyboard::label(label);
  chosen = keyboard::choice(name, std::move(names), chosen).value_or(chosen);
}

}  // namespace

bool feature_menu(const char* name, const Scene& scene, std::size_t& chosen, float width, Text help) {
  const std::size_t before = chosen;
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size(width, ImGui::GetFrameHeight());
  const std::string words = feature_name(*scene.schema, chosen, width - 36, Font::body);
  probe::record_area(name, words, at, at + size);

  const bool open = combo_box(name, width, ImGuiComboFlags_HeightLarge, [&] {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(scene.data->features()), ImGui::GetTextLineHeightWithSpacing());
    if (ImGui::IsWindowAppearing()) clipper.IncludeItemByIndex(static_cast<int>(before));
    while (clipper.Step()) {
      for (int j = clipper.DisplayStart; j < clipper.DisplayEnd; ++j) {
        if (draw_row(name, *scene.schema, j, std::cmp_equal(j, before))) chosen = static_cast<std::size_t>(j);
      }
    }
  });
  if (!open) explain(help);
  draw_text(at + ImVec2(9, size.y / 2), words, palette().text, Font::body, {0, 0.5F});
  draw_text(at + ImVec2(size.x - 15, size.y / 2), icon::down, palette().muted, Font::small, {0.5F, 0.5F});
  offer_to_keyboard(name, scene, chosen, help);
  return chosen != before;
}

}  // namespace novikoff::ui
