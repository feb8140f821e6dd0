#include "core/hull.hpp"
#include "ui/plot/layers.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

/// The weights of a point that both hulls hold, when that is what the plot should show.
const Witness* overlap(const Context& ui) {
  const auto& witness = ui.analysis().linear().witness;
  const bool soft = ui.training().is_svm() && ui.training().penalty_in_use() != hard_margin;
  const bool relevant = ui.screen.layers.hulls || (ui.training().kernel_in_use().linear() && !soft);
  return witness && !witness->through_origin && relevant ? &*witness : nullptr;
}

bool shows_hulls(const Context& ui) {
  return ui.screen.layers.hulls || overlap(ui) != nullptr || ui.training().algorithm == Algorithm::hard_margin_svm;
}

void draw_radius(const Canvas& canvas, const Radius& radius) {
  const Stroke stroke{palette().geometry, 1.5F, 6};
  const Place farthest = canvas.place(radius.farthest);
  const bool bias = canvas.ui.training().bias_in_use();
  canvas.paint.circle({}, farthest.length(), stroke);
  canvas.paint.segment({}, farthest, {faded(stroke.colour, 0.6F), 1.2F});
  canvas.legend.add("radius", Sample::line, stroke,
                    bias ? phrase("R = √({}² + 1)", farthest.length()) : phrase("R = {}", radius.length),
                    bias
                        ? "The circle passes through the farthest point. R is that point's length once a 1 is appended "
                          "for the bias: R² = ‖x‖² + 1."
                        : "The circle passes through the farthest point.");
}

}  // namespace

void draw_hulls(const Canvas& canvas, Hulls& hulls) {
  if (!shows_hulls(canvas.ui) || canvas.ui.train().empty()) return;
  if (hulls.of != canvas.ui.analysis().train()) {
    hulls = {canvas.ui.analysis().train(), {convex_hull(canvas.ui.train(), 1), convex_hull(canvas.ui.train(), -1)}};
  }
  for (const int label : {1, -1}) {
    std::vector<Place> corners;
    for (const std::size_t i : hulls.corners[label > 0 ? 0 : 1]) corners.push_back(canvas.place(i));
    const Colour colour = palette().of_class(label);
    canvas.paint.polygon(std::move(corners), faded(colour, 0.13F), {faded(colour, 0.75F), 1.5F});
  }
  canvas.legend.add("hulls", Sample::area, {faded(palette().positive, 0.3F)}, "convex hulls",
                    "A line separates the classes exactly when their hulls do not meet.");
}

void draw_hull_points(const Canvas& canvas) {
  const Context& ui = canvas.ui;
  const View& view = canvas.paint.view();
  if (const Witness* witness = overlap(ui)) {
    const Place common = Place::of(hull_point(ui.train(), witness->weights, 1));
    const Stroke stroke{palette().bad, 3};
    draw_cross(view.to_screen(common), 8, {palette().card, 6});
    draw_cross(view.to_screen(common), 7, stroke);
    canvas.legend.add(
        "witness", Sample::cross, stroke,
        phrase(witness->undecided ? "{} is at both hulls" : "{} is in both hulls", tuple(common.vector())),
        "A separating line would have to put this point on both of its sides.");
  } else if (const auto& svm = ui.analysis().linear().svm; svm && shows_hulls(ui)) {
    const Place from = Place::of(hull_point(ui.train(), svm->alpha, 1));
    const Place to = Place::of(hull_point(ui.train(), svm->alpha, -1));
    const Stroke stroke{palette().geometry, 2.5F};
    canvas.paint.segment(from, to, stroke);
    for (const Place end : {from, to})
      ImGui::GetWindowDrawList()->AddCircleFilled(view.to_screen(end), 3.5F, stroke.colour);
    canvas.legend.add("gap", Sample::line, stroke, phrase("shortest segment, {}", 2 * svm->margin),
                      "Between the two hulls. The SVM's boundary is its perpendicular bisector.");
  }
}

void draw_bound_geometry(const Canvas& canvas) {
  const Context& ui = canvas.ui;
  const auto& bound = ui.analysis().separation().bound;
  if (!bound || ui.training().is_svm()) return;
  const bool linear = ui.training().kernel_in_use().linear();
  if (ui.screen.layers.radius && linear) draw_radius(canvas, bound->radius);
  if (!ui.screen.layers.gamma && !ui.screen.laboratory) return;

  const Colour colour = palette().geometry;
  const float size = canvas.marker_radius() * 2 + 7;
  if (linear) {
    canvas.paint.line(bound->separator, {colour, 2});
    canvas.paint.normal(bound->separator, 0.12, "u", colour);
    canvas.legend.add("u", Sample::line, {colour, 2}, "u",
                      "The unit separator that makes min y u·x̂ largest. That least value is γ.");
  }
  for (const std::size_t i : bound->support)
    draw_diamond(canvas.paint.view().to_screen(canvas.place(i)), size, 0, colour);
  canvas.legend.add("gamma", Sample::diamond, {colour}, "fixes γ", "These points have y u·x̂ = γ.");
  const Place farthest = canvas.place(bound->radius.farthest);
  if (canvas.paint.view().shows(farthest) && ui.training().kernel_in_use().type != KernelType::rbf) {
    canvas.paint.label(canvas.paint.view().to_screen(farthest) + ImVec2(0, size + 2), "fixes R", colour, {0.5F, 0});
  }
}

}  // namespace novikoff::ui
