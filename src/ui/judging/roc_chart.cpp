#include "ui/judging/tabs.hpp"
#include "ui/names.hpp"

namespace novikoff::ui {
namespace {

/// A curve may have a corner for each point, so those within a pixel of the last are passed over.
void draw_curve(const Chart& chart, const RocCurve& curve, const Stroke& stroke) {
  ImVec2 last = chart.at(0, 0);
  for (const auto& corner : curve.corners) {
    const ImVec2 next = chart.at(corner[0], corner[1]);
    if (length_of(next - last) >= 1) Pen().line(std::exchange(last, next), next, stroke);
  }
}

void draw_curves(const Context& ui, const Assessment& assessment, std::size_t chosen, Text of, PaneShape shape) {
  const std::size_t classes = assessment.confusion().classes();
  const std::optional<RocCurve>& curve = assessment.roc(chosen);
  const std::string name = class_label(ui.scene(), chosen, 80);
  if (!curve) {
    note(phrase("The curve needs points of {} and of another class.", name), "test.roc.none");
    return;
  }
  const auto colour_of = [&](std::size_t c) {
    return classes <= most_drawn_classes ? class_colour(c) : palette().accent;
  };
  series_key("test.roc.area",
             phrase(classes > 2 ? "area {}: {} against the rest" : "area {}: {}", apart_from(1, curve->area), name),
             colour_of(chosen), "The area is the chance that a point of this class outscores one of another.");
  text("true positive rate", palette().muted, Font::small);
  {
    const Chart chart("test.roc", {0, shape.height(190, 16)}, {}, {});
    Pen().line(chart.at(0, 0), chart.at(1, 1), {palette().axis, 1, 4});
    for (std::size_t c = 0; c < classes && classes > 2 && classes <= most_drawn_classes; ++c) {
      if (const auto& other = assessment.roc(c); other && c != chosen)
        draw_curve(chart, *other, {faded(colour_of(c), 0.55F), 1.5F});
    }
    draw_curve(chart, *curve, {colour_of(chosen), 2.5F});
    chart_label(chart.at(0.98, 0.03), of, palette().muted, {1, 1});
  }
  draw_axis_name("false positive rate");
}

void offer_classes_to_keyboard(const Context& ui, std::size_t classes, std::size_t& chosen) {
  if (!keyboard::listing()) return;
  std::vector<std::string> names(classes);
  for (std::size_t c = 0; c < classes; ++c) names[c] = class_label(ui.scene(), c, 300);
  keyboard::label("The class of the ROC curve");
  chosen = keyboard::choice("test.roc.class", std::move(names), chosen).value_or(chosen);
}

}  // namespace

void draw_roc_chart(const Context& ui, const Assessment& assessment, Text of, PaneShape shape) {
  const std::size_t classes = assessment.confusion().classes();
  std::size_t& chosen = ui.screen.panels.lab.roc_class;
  if (chosen >= classes) chosen = 0;
  if (classes > 2) offer_classes_to_keyboard(ui, classes, chosen);
  ImGui::AlignTextToFramePadding();
  text("ROC curve", palette().text, Font::bold);
  explain(
      classes > 2
          ? "As the threshold on a class's score falls, more of its points are found, and more of the others with "
            "them. Click a row of the table of classes for its curve."
          : "As the threshold on f(x) falls, more of the +1 points are found, and more of the −1 points with them.");
  export_menu(ui, "test.roc.save", "roc", [&] { return roc_csv(assessment, ui.scene().schema->class_names(classes)); });
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 3});
  draw_figure(ui, "roc", [&] { draw_curves(ui, assessment, classes > 2 ? chosen : 1, of, shape); });
  ImGui::PopStyleVar();
}

}  // namespace novikoff::ui
