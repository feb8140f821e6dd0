#include <algorithm>

#include "ui/feature_menu.hpp"
#include "ui/kit/controls.hpp"
#include "ui/plot/plot.hpp"

namespace novikoff::ui {
namespace {

/// In the order of Axes::Kind.
constexpr std::array kinds{
    Option{"features", "Two features", "Any two of the features. Points can be dragged along them."},
    Option{
        "principal", "Components",
        "The principal components: the two directions in which the points spread most. They hold still in training."},
    Option{"normal", "Along w",
           "Across, each point's true distance from the boundary. The picture turns with w, so at each step the "
           "points move and the boundary stays."}};

std::span<const Option> kinds_for(const Context& ui) {
  return std::span(kinds).first(ui.training().linear_in_x() ? 3 : 2);
}

/// Choosing the other axis's feature swaps the two.
bool choose_features(const Context& ui, Axes& axes, float room) {
  const Axes before = axes;
  constexpr float least = 130;
  same_line_if_fits(2 * least + 4);
  const float width = std::min((std::min(room, ImGui::GetContentRegionAvail().x) - 4) / 2, 220.0F);
  if (feature_menu("axes.across", ui.scene(), axes.across, width, "The feature across") && axes.across == axes.up) {
    axes.up = before.across;
  }
  ImGui::SameLine(0, 4);
  if (feature_menu("axes.up", ui.scene(), axes.up, width, "The feature up") && axes.across == axes.up) {
    axes.across = before.up;
  }
  return axes != before;
}

}  // namespace

float axes_tabs_width(const Context& ui) {
  float width = 0;
  for (const Option& kind : kinds_for(ui)) width += text_size(kind.label).x + 14;
  return width;
}

void draw_axes_tabs(const Context& ui) {
  Axes axes = axes_in_use(ui);
  auto kind = static_cast<std::size_t>(axes.kind);
  if (!tabs("axes", kinds_for(ui), kind)) return;
  axes.kind = static_cast<Axes::Kind>(kind);
  ui.screen.plot().axes = axes;
}

void draw_axes_features(const Context& ui) {
  Axes axes = axes_in_use(ui);
  if (axes.kind == Axes::Kind::features && choose_features(ui, axes, ImGui::GetContentRegionAvail().x))
    ui.screen.plot().axes = axes;
}

}  // namespace novikoff::ui
