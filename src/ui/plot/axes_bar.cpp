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
           "points move and the boundary stays."},
    Option{"slice", "Slice", "The model along two features, with the others held at one point's values (T)."}};

float slice_button_width() { return std::max(text_size("Through the mean").x, text_size("Through a point").x) + 18; }

/// A curved boundary has no w to look along.
constexpr std::array curved_kinds{kinds[0], kinds[1], kinds[3]};

std::span<const Option> kinds_for(const Context& ui) {
  return flat_in_x(ui) ? std::span<const Option>(kinds) : curved_kinds;
}

/// It offers the selected point, and with none the way back to the mean.
void draw_slice_button(const Context& ui, const Axes& axes) {
  const std::optional<std::size_t> point = ui.screen.editing.only_selected();
  const bool to_point = point && !std::ranges::equal(ui.scene().data->point(*point), axes.through);
  const bool to_mean = !to_point && !axes.through.empty();
  const std::string label =
      to_point ? phrase("Through {}", indexed("x", *point)) : phrase(to_mean ? "Through the mean" : "Through a point");
  same_line_if_fits(slice_button_width(), 4);
  const EnabledIf enabled(to_point || to_mean);
  if (button("axes.through", label, "Select one point, and the slice can pass through it (T).", Look::plain,
             {slice_button_width(), 0}))
    slice_through(ui, to_point ? point : std::nullopt);
}

/// Choosing the other axis's feature swaps the two. `reserved` is kept free after them.
bool choose_features(const Context& ui, Axes& axes, float reserved) {
  const Axes before = axes;
  constexpr float least = 130;
  same_line_if_fits(2 * least + 4 + reserved);
  const float width = std::clamp((ImGui::GetContentRegionAvail().x - reserved - 4) / 2, 70.0F, 220.0F);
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
  const std::span<const Option> offered = kinds_for(ui);
  const std::size_t last = offered.size() - 1;
  std::size_t tab = std::min<std::size_t>(std::to_underlying(axes.kind), last);
  if (!tabs("axes", offered, tab)) return;
  axes.kind = tab == last ? Axes::Kind::slice : static_cast<Axes::Kind>(tab);
  ui.screen.plot().axes = axes;
}

void draw_axes_features(const Context& ui) {
  Axes axes = axes_in_use(ui);
  const bool sliced = axes.kind == Axes::Kind::slice;
  if (!sliced && axes.kind != Axes::Kind::features) return;
  // On a phone the features' names need the room more than a button that cannot be pressed.
  const bool has_button =
      sliced && (ImGui::GetContentRegionAvail().x >= 420 || ui.screen.editing.only_selected() || !axes.through.empty());
  if (choose_features(ui, axes, has_button ? slice_button_width() + 4 : 0)) ui.screen.plot().axes = axes;
  if (has_button) draw_slice_button(ui, axes);
}

}  // namespace novikoff::ui
