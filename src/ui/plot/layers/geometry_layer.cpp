#include "core/geometry/hull.hpp"
#include "ui/plot/layers/layers.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

/// The weights of a point that both hulls hold, when that is what the plot should show.
const Witness* overlap(const Context& ui) {
  const auto& witness = ui.analysis().linear().witness;
  const bool soft = ui.training().has_soft_margin() || nears_optimum(ui);
  const bool relevant = ui.screen.plot().layers.hulls || (flat_in_x(ui) && !soft && !shows_target(ui));
  return witness && !witness->through_origin && relevant && !has_formulas(ui) ? &*witness : nullptr;
}

/// The SVM's boundary bisects the shortest segment between the hulls only if it has a bias, and only in its own units.
bool rests_on_gap(const Context& ui) {
  return !is_scaled(ui) && (ui.training().bias_in_use() || !ui.learner().maximises_margin);
}

/// Hulls that are apart may overlap in a projection, or before formulas, so none are drawn there. Scaling takes
/// hulls to hulls.
bool shows_hulls(const Canvas& canvas) {
  const Context& ui = canvas.ui;
  return canvas.picture.whole() && !has_formulas(ui) && !weighs_each_class(ui) &&
         (ui.screen.plot().layers.hulls || overlap(ui) != nullptr || (ui.learner().exact() && rests_on_gap(ui)));
}

void draw_radius(const Canvas& canvas, const Radius& radius) {
  const Stroke stroke{palette().geometry, 1.5F, 6};
  const Place farthest = Place::of(canvas.ui.train().point(radius.farthest));
  const bool bias = canvas.ui.training().bias_in_use();
  if (canvas.picture.kind() == Picture::Kind::line) {  // its circles are pairs of points
    for (const double x : {farthest.x, -farthest.x}) canvas.paint.segment({x, -26}, {x, 26}, stroke);
  } else {
    canvas.paint.circle({}, farthest.length(), stroke);
    canvas.paint.segment({}, farthest, {faded(stroke.colour, 0.6F), 1.2F, 2});
  }
  canvas.legend.add("radius", Sample::line, stroke,
                    bias ? phrase("‖x‖ = {}, so R = ‖(x, 1)‖ = {}", farthest.length(), radius.length)
                         : phrase("R = {}", radius.length),
                    bias
                        ? "The circle passes through the farthest point. R is that point's length once a 1 is appended "
                          "for the bias: R² = ‖x‖² + 1."
                        : "The circle passes through the farthest point.");
}

}  // namespace

void draw_hulls(const Canvas& canvas, Hulls& hulls) {
  if (!shows_hulls(canvas) || canvas.ui.train().empty()) return;
  if (!hulls.corners) hulls.corners = convex_hulls(canvas.ui.train());
  for (const int label : {1, -1}) {
    std::vector<Place> corners;
    for (const std::size_t i : (*hulls.corners)[label > 0 ? 0 : 1]) corners.push_back(canvas.place(i));
    const Colour colour = palette().of_class(label);
    canvas.paint.polygon(std::move(corners), faded(colour, 0.13F), {faded(colour, 0.75F), 1.5F});
  }
  canvas.legend.add("hulls", Sample::area, {faded(palette().of_class(1), 0.3F)}, "convex hulls",
                    "A line separates the classes exactly when their hulls do not meet.");
}

void draw_hull_points(const Canvas& canvas, Hulls& hulls) {
  const Context& ui = canvas.ui;
  const View& view = canvas.view;
  const auto nearest = [&](Point weights) -> const std::array<Vector, 2>& {
    const Dataset& own = *ui.analysis().points();
    if (!hulls.nearest) hulls.nearest = {hull_point(own, weights, 1), hull_point(own, weights, -1)};
    return *hulls.nearest;
  };
  if (const auto& of_classes = ui.analysis().separation().witness; of_classes && weighs_each_class(ui)) {
    draw_class_witness(canvas, *of_classes);
  } else if (const Witness* witness = overlap(ui)) {
    const Vector& common = nearest(witness->weights)[0];
    const ImVec2 at = view.to_screen(canvas.picture.place_of(common));
    const Stroke stroke{palette().bad, 3};
    canvas.pen.cross(at, 8, {palette().card, 6});
    canvas.pen.cross(at, 7, stroke);
    canvas.legend.add("witness", Sample::cross, stroke,
                      phrase(witness->undecided ? "{} is at both hulls" : "{} is in both hulls", tuple(common)),
                      "A boundary that separates would have to put this point on both of its sides.");
  } else if (const auto& svm = ui.analysis().linear().svm; svm && shows_hulls(canvas) && rests_on_gap(ui)) {
    const Place from = Place::of(nearest(svm->alpha)[0]);
    const Place to = Place::of(nearest(svm->alpha)[1]);
    if (std::isnan(from.x + to.x)) return;  // α has overflowed
    const Stroke stroke{palette().geometry, 2.5F};
    canvas.paint.segment(from, to, stroke);
    for (const Place end : {from, to}) canvas.pen.disc(view.to_screen(end), 3.5F, stroke.colour);
    const ExactNumbers exact(ui.exact_forms());
    canvas.legend.add("gap", Sample::line, stroke, phrase("shortest segment, {}", 2 * svm->margin),
                      "Between the two hulls. The SVM's boundary is its perpendicular bisector.");
  }
}

bool shows_gamma(const Context& ui) {
  return ui.analysis().separation().bound && ui.learner().theorem != Theorem::none &&
         (ui.screen.plot().layers.gamma || (ui.screen.panels.laboratory && !ui.screen.panels.lab.judging()));
}

bool shows_radius(const Context& ui) {
  return ui.analysis().separation().bound && ui.learner().theorem != Theorem::none && ui.screen.plot().layers.radius;
}

void draw_bound_geometry(const Canvas& canvas) {
  const Context& ui = canvas.ui;
  const auto& bound = ui.analysis().separation().bound;
  if (!bound || ui.learner().theorem == Theorem::none) return;
  const bool in_own_space = ui.training().linear_in_x() && canvas.picture.whole();
  if (shows_radius(ui) && in_own_space && canvas.view.scales() != Scales::separate) {
    draw_radius(canvas, bound->radius);
  }
  if (!shows_gamma(ui)) return;

  const Colour colour = palette().geometry;
  const KeslerSeparation* kesler = ui.analysis().kesler();
  const bool flat = weights_in_x(ui) && canvas.picture.whole();
  if (flat && kesler != nullptr) {
    draw_class_separators(canvas, *kesler, {colour, 2});
  } else if (const auto separator = flat ? canvas.trace(bound->separator) : std::nullopt) {
    canvas.paint.line(*separator, {colour, 2});
    draw_normal(canvas, *separator, 0.12, "u", colour);
    canvas.legend.add("u", Sample::line, {colour, 2}, "u",
                      "The unit separator that makes min y u·x̂ largest. That least value is γ.");
  }
  const float size = canvas.marker_radius() * (canvas.picture.whole() ? 2.0F : 1.0F) + 7;
  for (const std::size_t i : bound->support)
    canvas.pen.diamond(canvas.view.to_screen(canvas.place(i)), size, 0, colour);
  canvas.legend.add(
      "gamma", Sample::diamond, {colour}, "fixes γ",
      kesler != nullptr ? "With u, these points lead a wrong class by just γ." : "These points have y u·x̂ = γ.");
}

}  // namespace novikoff::ui
