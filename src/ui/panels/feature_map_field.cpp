#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

struct UsualLift {
  std::size_t features;
  const char *id, *formulas, *help;
};

/// The first for each number of features is the one that is offered.
constexpr std::array usual_lifts{
    UsualLift{2, "bowl", "x1, x2, x1^2 + x2^2", "A bowl. Its sections cast circles."},
    UsualLift{2, "saddle", "x1, x2, x1*x2", "A saddle, which separates XOR."},
    UsualLift{2, "cone", "x1, x2, sqrt(x1^2 + x2^2)", "A cone. Its sections cast the conics."},
    UsualLift{2, "cubic", "x1, x2, x1^3", "A wave, for a boundary that bends twice."},
    UsualLift{2, "square", "x1^2, sqrt(2)*x1*x2, x2^2", "The features of the kernel (x·z)²."},
    UsualLift{1, "parabola", "x1, x1^2", "A parabola. A line cuts it twice."},
    UsualLift{1, "twisted", "x1, x1^2, x1^3", "A curve that a plane cuts three times."},
};

void take_formulas(const Context& ui, const std::string& typed) {
  const auto taken =
      change_of_setting(ui.scene(), setting_with_key("featureMap"), typed).and_then([&](const Edit& edit) {
        return edited(ui.scene(), edit).transform([&](const Scene& /*sound*/) { ui.send(edit); });
      });
  ui.screen.panels.formulas.reset();
  if (!taken) ui.screen.panels.formulas = {typed, taken.error().translatable, ui.training().feature_map};
}

void draw_lifts_menu(const Context& ui, const char* name) {
  if (!begin_menu(name, icon_button(name, icon::down, "The usual lifts", Look::plain))) return;
  const auto item = [&](const char* id, Text label, Text help, const std::string& formulas) {
    if (menu_item(widget_name("{}.{}", name, id).c_str(), label, help, formulas == ui.feature_map().text(), 240))
      take_formulas(ui, formulas);
  };
  item("none", "The features as they are", {}, "");
  for (const UsualLift& lift : usual_lifts) {
    const std::string formulas = lift.formulas;
    if (lift.features == std::min<std::size_t>(ui.scene().data->features(), 2))
      item(lift.id, formulas, lift.help, formulas);
  }
  end_menu();
}

}  // namespace

FeatureMap usual_lift(std::size_t features) {
  return *FeatureMap::parse(std::ranges::find(usual_lifts, features, &UsualLift::features)->formulas);
}

void draw_feature_map_field(const Context& ui, const char* name) {
  auto& refused = ui.screen.panels.formulas;
  if (refused && refused->in_use != ui.training().feature_map) refused.reset();
  const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - 4;
  keyboard::label(setting_with_key("featureMap").label);
  if (const auto typed =
          text_field(name, refused ? refused->typed : ui.feature_map().text(), "Type formulas: x1^2, …", width))
    take_formulas(ui, *typed);
  ImGui::SameLine(0, 4);
  draw_lifts_menu(ui, widget_name("{}.lifts", name).c_str());
  if (refused) paragraph(widget_name("{}.fault", name), text_of(refused->why), palette().bad, Font::small);
}

}  // namespace novikoff::ui
