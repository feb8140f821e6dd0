#include "ui/kit/controls.hpp"
#include "ui/plot/plot.hpp"

namespace novikoff::ui {
namespace {

struct ToolButton {
  Tool tool;
  const char* name;
  const char* glyph;
  std::string_view help;
};

constexpr std::array tools{
    ToolButton{Tool::edit, "tool.edit", icon::edit,
               "Edit: click to add a point, drag one to move it, drag the background to pan. A right click adds to the "
               "other class, or flips a point."},
    ToolButton{Tool::select, "tool.select", icon::select, "Select: drag a box. Then drag, flip or delete the points."},
    ToolButton{Tool::spray, "tool.spray", icon::spray, "Spray: drag to scatter points."},
    ToolButton{Tool::flip, "tool.flip", icon::flip, "Flip: click a point to change its class."},
    ToolButton{Tool::erase, "tool.erase", icon::erase, "Erase: click a point, or sweep over several."},
    ToolButton{Tool::predict, "tool.predict", icon::predict, "Predict: click to place a point without a label."},
};

Look chosen_if(bool chosen) { return chosen ? Look::chosen : Look::quiet; }

void class_button(Screen& screen, int label) {
  const char* name = label > 0 ? "class.positive" : "class.negative";
  if (button(name, phrase("    {}", label_text(label)), "The class of new points", chosen_if(screen.label == label))) {
    screen.label = label;
  }
  const ImVec2 at = ImGui::GetItemRectMin() + ImVec2(14, ImGui::GetItemRectSize().y / 2 + (label > 0 ? 0.0F : 1.5F));
  draw_marker(at, 5.5F, label, palette().of_class(label), 0);
}

void layers_menu(const Context& ui) {
  if (icon_button("layers", icon::layers, "What the plot shows")) ImGui::OpenPopup("layers");
  if (!ImGui::BeginPopup("layers")) return;
  Layers& layers = ui.screen.layers;
  const Training& training = ui.training();
  const bool linear = training.kernel_in_use().linear();
  toggle("layers.shading", "Shade the two sides", layers.shading);
  const bool keeps = training.algorithm == Algorithm::pocket || training.algorithm == Algorithm::averaged;
  if (linear && !keeps) toggle("layers.previous", "The boundary before this step", layers.previous);
  if (linear && !training.is_svm()) toggle("layers.radius", "The circle that gives R", layers.radius);
  if (!training.is_svm()) toggle("layers.gamma", "Where γ comes from", layers.gamma);
  if (training.algorithm != Algorithm::hard_margin_svm) toggle("layers.hulls", "Convex hulls", layers.hulls);
  if (toggle("layers.other", training.is_svm() ? "The perceptron's boundary" : "The SVM's boundary", layers.other)) {
    ui.send(RunRival{layers.other});
  }
  ImGui::EndPopup();
}

}  // namespace

void draw_toolbar(const Context& ui) {
  Screen& screen = ui.screen;
  const float side = ImGui::GetFrameHeight() + 2;
  for (const ToolButton& each : tools) {
    if (each.tool != Tool::edit) ImGui::SameLine(0, 2);
    if (!icon_button(each.name, each.glyph, each.help, chosen_if(screen.tool == each.tool))) continue;
    screen.tool = each.tool;
    if (each.tool == Tool::predict) screen.detail = Detail::predict;
  }
  same_line_if_fits(108, 12);
  class_button(screen, 1);
  ImGui::SameLine(0, 2);
  class_button(screen, -1);

  const bool roomy = ImGui::GetContentRegionAvail().x > 500;
  const float rest = (roomy ? 5.0F : 3.0F) * side;
  same_line_if_fits(rest, 2);
  align_right(rest);
  if (icon_button("snap", icon::snap, "Snap to the grid", chosen_if(screen.snap))) screen.snap = !screen.snap;
  ImGui::SameLine(0, 2);
  layers_menu(ui);
  ImGui::SameLine(0, 2);
  if (roomy) {
    if (icon_button("zoom.out", icon::zoom_out, "Zoom out")) screen.view.zoom(1 / 1.5, screen.view.middle());
    ImGui::SameLine(0, 2);
    if (icon_button("zoom.in", icon::zoom_in, "Zoom in")) screen.view.zoom(1.5, screen.view.middle());
    ImGui::SameLine(0, 2);
  }
  if (icon_button("fit", icon::fit, "Fit the points")) screen.fit_wanted = true;
}

}  // namespace novikoff::ui
