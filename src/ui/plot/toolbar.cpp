#include <algorithm>

#include "ui/kit/controls.hpp"
#include "ui/plot/class_menu.hpp"
#include "ui/plot/classes.hpp"
#include "ui/plot/plot.hpp"
#include "ui/spaces/spaces.hpp"

namespace novikoff::ui {
namespace {

struct ToolButton {
  Tool tool;
  const char* name;
  const char* glyph;
  const char *label, *help;
};

/// In the order of Tool.
constexpr std::array tools{
    ToolButton{Tool::edit, "tool.edit", icon::edit, "Add and move",
               "Edit: click to add a point, drag one to move it, drag the background to pan. A right click adds to the "
               "other class, or flips a point."},
    ToolButton{Tool::select, "tool.select", icon::select, "Select with a box",
               "Select: drag a box. Then drag, flip or delete the points."},
    ToolButton{Tool::spray, "tool.spray", icon::spray, "Spray points", "Spray: drag to scatter points."},
    ToolButton{Tool::flip, "tool.flip", icon::flip, "Flip a class", "Flip: click a point to change its class."},
    ToolButton{Tool::erase, "tool.erase", icon::erase, "Erase points", "Erase: click a point, or sweep over several."},
    ToolButton{Tool::predict, "tool.predict", icon::predict, "Predict",
               "Predict: click to place a point without a label."},
};

constexpr const char* projected_edit_help =
    "Edit: click a point to select it, and drag the background to pan. A right click flips a point. Where the axes are "
    "two features, a point can be dragged along them.";

constexpr float class_buttons_width = 122;

/// A place on the plot makes a whole point only if there are two features at most.
bool whole(const Context& ui) { return ui.scene().data->features() <= 2; }

bool usable(const Context& ui, Tool tool) {
  if (tool == Tool::edit) return true;
  if (tool == Tool::predict) return whole(ui) && ui.permits(edit::SetQueries{});
  if (!ui.shows(Part::tools)) return false;
  if (tool == Tool::spray) return whole(ui) && ui.allows(PointEdit::add);
  if (tool == Tool::flip) return ui.allows(PointEdit::flip);
  return ui.allows(PointEdit::remove) || (tool == Tool::select && ui.allows(PointEdit::move));
}

Look chosen_if(bool chosen) { return chosen ? Look::chosen : Look::quiet; }

void choose(Screen& screen, Tool tool) {
  screen.editing.tool = tool;
  if (tool == Tool::predict) screen.panels.detail = Detail::predict;
}

const char* help_of(const Context& ui, const ToolButton& each) {
  return each.tool == Tool::edit && !whole(ui) ? projected_edit_help : each.help;
}

void draw_tool_buttons(const Context& ui) {
  for (const ToolButton& each : tools) {
    if (!usable(ui, each.tool)) continue;
    if (each.tool != Tool::edit) ImGui::SameLine(0, 2);
    if (icon_button(each.name, each.glyph, help_of(ui, each), chosen_if(ui.screen.editing.tool == each.tool))) {
      choose(ui.screen, each.tool);
    }
  }
}

/// Where a row of them would not fit.
void draw_tool_menu(const Context& ui) {
  const ToolButton& current = tools[std::to_underlying(ui.screen.editing.tool)];
  if (!begin_menu("tool", button("tool", with_icon(current.glyph, icon::down), "Choose a tool", Look::chosen))) return;
  for (const ToolButton& each : tools) {
    if (!usable(ui, each.tool)) continue;
    if (menu_item(each.name, with_icon(each.glyph, each.label), help_of(ui, each), &each == &current, 200))
      choose(ui.screen, each.tool);
  }
  end_menu();
}

void label_button(Screen& screen, int label) {
  const std::size_t of_class = label > 0 ? 1 : 0;
  const char* name = label > 0 ? "class.positive" : "class.negative";
  if (button(name, phrase("    {}", label_text(label)), "The class of new points",
             chosen_if(screen.editing.of_class == of_class))) {
    screen.editing.of_class = of_class;
  }
  const ImVec2 at = ImGui::GetItemRectMin() + ImVec2(14, ImGui::GetItemRectSize().y / 2 + (label > 0 ? 0.0F : 1.5F));
  draw_marker(at, 5.5F, label, palette().of_class(label), 0);
}

/// One menu takes the place of the two buttons.
void draw_class_choice(const Context& ui, bool compact) {
  const float width = class_buttons_width - (compact ? 22.0F : 12.0F);
  same_line_if_fits(width, compact ? 2 : 12);
  const ImVec2 arrow = ImGui::GetCursorScreenPos() + ImVec2(width - 10, ImGui::GetFrameHeight() / 2);
  const bool pressed = class_button(ui, "class", ui.screen.editing.of_class, width,
                                    "The class of new points (keys 1 to 9, and 0)", false, 14);
  draw_text(arrow, icon::down, palette().muted, Font::small, {0.5F, 0.5F});
  draw_class_menu(ui, "class", pressed);
}

/// So many buttons have room beside those of the classes.
void draw_editing(const Context& ui, float buttons) {
  const bool compact = buttons < 10;
  const bool many = ui.scene().data->many_classes();
  compact ? draw_tool_menu(ui) : draw_tool_buttons(ui);
  if (many && (ui.allows(PointEdit::add) || ui.allows(PointEdit::flip))) draw_class_choice(ui, compact);
  if (!ui.allows(PointEdit::add) && !ui.allows(PointEdit::move)) return;
  if (!many && whole(ui) && ui.allows(PointEdit::add)) {
    same_line_if_fits(class_buttons_width - 12, compact ? 2 : 12);
    label_button(ui.screen, 1);
    ImGui::SameLine(0, 2);
    label_button(ui.screen, -1);
    if (buttons >= 13 && ui.permits(edit::AddClass{})) {
      ImGui::SameLine(0, 0);
      draw_class_menu(ui, "class", icon_button("class", icon::down, "More classes"));
    }
  }
  if (const auto kind = axes_in_use(ui).kind; !whole(ui) && kind != Axes::Kind::features && kind != Axes::Kind::slice)
    return;
  same_line_if_fits(ImGui::GetFrameHeight(), 2);
  if (icon_button("snap", icon::snap, "Snap to the grid", chosen_if(ui.screen.editing.snap)))
    ui.screen.editing.snap = !ui.screen.editing.snap;
}

void draw_comparing_layers(const Context& ui, Layers& layers) {
  const Learner& learner = ui.learner();
  if (!learner.exact() || is_scaled(ui) || !ui.training().bias_in_use())
    toggle("layers.hulls", "Convex hulls", layers.hulls);
  if (!nears_optimum(ui))
    toggle("layers.other", learner.maximises_margin ? "The perceptron's boundary" : "The SVM's boundary", layers.other);
}

/// It offers only what this picture of this algorithm can show.
void draw_layers_menu(const Context& ui) {
  const Learner& learner = ui.learner();
  const bool shaded = whole(ui) || flat_in_x(ui) || has_class_regions(ui) || axes_in_use(ui).kind == Axes::Kind::slice;
  const bool has_bound = learner.theorem != Theorem::none;
  const EnabledIf enabled(shaded || has_bound);
  if (!begin_menu("layers", icon_button("layers", icon::layers, "What the plot shows"))) return;
  Layers& layers = ui.screen.plot().layers;
  if (shaded)
    toggle("layers.shading", has_class_regions(ui) ? "Shade the classes' regions" : "Shade the two sides",
           layers.shading);
  if (has_target(ui)) toggle("layers.target", "The target, and where the model differs", layers.target);
  if (whole(ui) && weights_in_x(ui)) {
    if (learner.kept.votes) toggle("layers.previous", "The voters that lasted longest", layers.previous);
    if (!learner.kept.name) toggle("layers.previous", "The boundary before this step", layers.previous);
    const bool round = ui.screen.plot().view.scales() != Scales::separate;
    if (has_bound && round && !is_scaled(ui)) toggle("layers.radius", "The circle that gives R", layers.radius);
  }
  if (has_bound) toggle("layers.gamma", "Where γ comes from", layers.gamma);
  if (whole(ui) && !has_formulas(ui) && !weighs_each_class(ui)) draw_comparing_layers(ui, layers);
  end_menu();
}

void draw_viewing(const Context& ui, bool with_zoom) {
  View& view = ui.screen.plot().view;
  draw_space_menu(ui);
  ImGui::SameLine(0, 2);
  draw_layers_menu(ui);
  ImGui::SameLine(0, 2);
  const auto zoom = [&](const char* name, const char* glyph, Text label, double factor) {
    if (with_zoom ? icon_button(name, glyph, label) : keyboard::button(name, label)) view.zoom(factor, view.middle());
    if (with_zoom) ImGui::SameLine(0, 2);
  };
  zoom("zoom.out", icon::zoom_out, "Zoom out", 1 / 1.5);
  zoom("zoom.in", icon::zoom_in, "Zoom in", 1.5);
  if (icon_button("fit", icon::fit, "Fit the points")) ui.screen.plot().fit_wanted = true;
}

}  // namespace

void draw_toolbar(const Context& ui) {
  if (!usable(ui, ui.screen.editing.tool)) ui.screen.editing.tool = Tool::edit;
  const float side = ImGui::GetFrameHeight() + 2;
  const float buttons = (ImGui::GetContentRegionAvail().x - class_buttons_width) / side;
  if (ui.shows(Part::tools)) draw_editing(ui, buttons);
  if (!ui.shows(Part::view)) return;
  const bool with_zoom = buttons >= 12 || !ui.shows(Part::tools);
  const float width = (with_zoom ? 5.0F : 3.0F) * side - 2;
  const float taken = ui.shows(Part::tools) ? ImGui::GetItemRectMax().x - ImGui::GetCursorScreenPos().x + 12 : 0;
  const bool axes_between = !whole(ui) && taken + axes_tabs_width(ui) + 4 + width <= ImGui::GetContentRegionAvail().x;
  if (axes_between && taken > 0) ImGui::SameLine(0, 12);
  if (axes_between) draw_axes_tabs(ui);
  if (axes_between || taken > 0) same_line_if_fits(width, 2);
  align_right(width);
  draw_viewing(ui, with_zoom);
  if (whole(ui)) return;
  if (!axes_between) draw_axes_tabs(ui);
  draw_axes_features(ui);
}

}  // namespace novikoff::ui
