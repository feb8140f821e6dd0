// The points x̂ = (x, 1). A classifier is a plane through the origin, R is a sphere's radius, and γ an empty slab's
// half-width.
#include "ui/kit/controls.hpp"
#include "ui/names.hpp"
#include "ui/paint/ticks.hpp"
#include "ui/plot/pinned_label.hpp"
#include "ui/spaces/spaces.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

/// The planes reach a little beyond the sphere.
constexpr double overhang = 1.12;

/// Where a plane with a unit normal passes through a ball round the origin: a disc, or in a flat picture a line.
Corners cut(const Diagram& diagram, const HalfSpace& plane, double radius) {
  if (diagram.box.flat()) return diagram.box.section(plane);
  const double rest = (radius - plane.offset) * (radius + plane.offset);
  return circle(plane.normal * -plane.offset, plane.normal, std::sqrt(std::max(0.0, rest)));
}

void add_axes(const Stage& stage, double reach) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  for (std::size_t axis = 0; axis < augmented_dimensions(ui); ++axis) {
    diagram.axes[axis] =
        axis < ui.train().features() ? in_learners_units(ui, dimension_name(ui.scene(), axis, 120)) : phrase("height");
    if (diagram.box.flat()) continue;
    Vec3 end;
    end[axis] = reach;
    diagram.line("axis", end * -1, end, {faded(palette().axis, 0.7F), 1});
    diagram.note(widget_name("axis.{}", axis), end, diagram.axes[axis], palette().muted);
  }
  diagram.mark(Primitive::Kind::dot, "origin", {}, {palette().text}, 3);
  diagram.note("origin", {}, "O", palette().muted);
}

/// With the line where the model's plane cuts it, and that line's two sides.
void add_height_one(const Stage& stage, double reach, const std::optional<HalfSpace>& model) {
  Diagram& diagram = stage.diagram;
  const HalfSpace level{diagram.box.flat() ? Vec3{0, 1, 0} : Vec3{0, 0, 1}, -1};
  const Corners sheet = cut(diagram, level, reach);
  diagram.sheet("height-one", sheet, level, model ? 0.02F : 0.12F, {palette().axis, 2});
  if (!model) return;
  Corners boundary;
  for (const int label : {1, -1}) {
    const Corners side = clipped(sheet, label > 0 ? *model : -*model);
    diagram.face("side", side, faded(palette().of_class(label), 0.17F));
    if (side.size() == 2) diagram.outline("side", side, {faded(palette().of_class(label), 0.5F), 4});
    if (label > 0) boundary = side;
  }
  std::erase_if(boundary, [&](Vec3 corner) { return std::ranges::contains(sheet, corner); });
  if (boundary.size() == 1)
    diagram.mark(Primitive::Kind::dot, "boundary", boundary[0], {palette().text}, 4).of_model = true;
  if (boundary.size() == 2) diagram.line("boundary", boundary[0], boundary[1], {palette().text, 2.5F}).of_model = true;
}

void add_sphere(const Stage& stage, Vec3 farthest, double radius) {
  Diagram& diagram = stage.diagram;
  const Stroke stroke{palette().comparison, 1.5F};
  diagram.sphere = {radius, stroke};
  if (!diagram.box.flat())
    diagram.outline("sphere", cut(diagram, {{0, 0, 1}, -farthest.z}, radius), {faded(stroke.colour, 0.55F), 1.2F});
  diagram.line("radius", {}, farthest, stroke);
  diagram.note("radius", farthest * 0.55, phrase("R = {}", radius), stroke.colour);
  diagram.legend.add("space.sphere", Sample::ring, stroke,
                     diagram.box.flat() ? "circle of radius R" : "sphere of radius R",
                     "It passes through the farthest point.");
}

void add_slab(const Stage& stage, const MistakeBound& bound, Stage::PlaceOf place_of) {
  Diagram& diagram = stage.diagram;
  const Vec3 u = augmented(stage.ui, bound.separator);
  const Colour colour = palette().geometry;
  const HalfSpace above_floor{u, bound.gamma};
  const HalfSpace above_roof{u, -bound.gamma};
  const Corners floor = cut(diagram, above_floor, bound.radius.length);
  const Corners roof = cut(diagram, above_roof, bound.radius.length);
  if (diagram.box.flat())
    diagram.face("slab", clipped(clipped(diagram.box.level(0), above_floor), -above_roof), faded(colour, 0.2F));
  for (std::size_t k = 0; k < roof.size() && !diagram.box.flat(); ++k) {
    const std::size_t next = (k + 1) % roof.size();
    diagram.face("slab.rim", {floor[k], floor[next], roof[next], roof[k]}, faded(colour, 0.11F));
  }
  diagram.sheet("slab.face", floor, above_floor, 0.06F, {colour, 1.8F});
  diagram.sheet("slab.face", roof, above_roof, 0.06F, {colour, 1.8F});
  for (const std::size_t i : std::span(bound.support).first(std::min<std::size_t>(bound.support.size(), 8))) {
    diagram.line("gamma", place_of(i), place_of(i) - u * dot(u, place_of(i)), {colour, 2.5F});
    diagram.mark(Primitive::Kind::diamond, "fixes-gamma", place_of(i), {colour}, 12);
  }
  const Vec3 nearest = place_of(bound.support.front());
  const bool shared = stage.ui.learner().all_classes();  // two classes share one unit of length
  diagram.note("gamma", nearest - u * (dot(u, nearest) / 2), shared ? "γ/√2" : "γ", colour);
  const Vec3 tip = u * (0.45 * bound.radius.length);
  diagram.arrow("u", {}, tip, {colour, 2});
  diagram.note("u", tip, "u", colour);
  diagram.directions = edge_on(diagram, u, 0, 24);
  diagram.legend.add("space.slab", Sample::area, {faded(colour, 0.3F)}, shared ? "empty slab" : "empty slab, 2γ wide",
                     "The widest slab through the origin that holds no point. u is its normal.");
  diagram.legend.add("space.gamma", Sample::diamond, {colour}, "fixes γ",
                     shared ? "With u, these points lead a wrong class by just γ." : "These points have y u·x̂ = γ.");
}

void add_plane(const Stage& stage, std::string_view name, Vec3 weights, double reach, Colour colour) {
  const HalfSpace plane{weights.unit()};
  stage.diagram.sheet(name, cut(stage.diagram, plane, reach), plane, 0.07F, {colour, 2});
}

/// Each class wins in a cone from the origin, which cuts the points' own plane in its region. It is drawn that far.
void add_class_cones(const Stage& stage, double reach) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  const ClassScores scores =
      class_scores_of(ui, stage.arrived, [&](const Plane& plane) { return HalfSpace{augmented(ui, plane)}; });
  const bool on_sheet = !diagram.box.flat() && ui.training().bias_in_use();
  const Corners sheet = on_sheet ? cut(diagram, {{0, 0, 1}, -1}, reach) : diagram.box.level(0);
  for (const ClassScore& each : scores) {
    if (on_sheet || diagram.box.flat())
      diagram.face("side", region_of(scores, each, sheet), faded(class_colour(each.of_class), 0.17F));
  }
  stage.add_class_borders(scores, [&](const HalfSpace& tie) {
    const Corners wall = cut(diagram, {tie.normal.unit()}, reach);
    return on_sheet ? clipped(clipped(wall, HalfSpace{{0, 0, 1}}), HalfSpace{{0, 0, -1}, 1}) : wall;
  });
}

std::string caption_of(const Context& ui) {
  if (weighs_each_class(ui)) {
    const Separation& found = ui.analysis().separation();
    if (found.witness) return phrase("No weights can get all of these points right.");
    return found.bound ? phrase("γ = {} is a lead over the other classes, which no one slab shows", found.bound->gamma)
                       : "";
  }
  const Separation& found = ui.analysis().linear();
  if (found.witness) return phrase("No slab is empty: nothing through the origin separates these points.");
  if (!found.bound || !found.svm) return {};
  if (ui.learner().all_classes())
    return phrase("The slab's half-width is {}. With a ŵ for each class, γ is √2 times that", found.bound->gamma);
  return phrase("γ = {}, and the SVM's margin is {}", found.bound->gamma, found.svm->margin);
}

/// A sum of two short decimals is a short decimal again.
double tidy_sum(double a, double b) {
  return b == 0 ? a : snapped(a + b, round_step(1e-13 * (std::abs(a) + std::abs(b))));
}

void slide_points(const Context& ui, Point shift) {
  const Dataset& data = *ui.scene().data;
  edit::MovePoints move{data.complement({}), Vector(std::from_range, data.rows(0, data.size()))};
  for (std::size_t k = 0; k < move.x.size(); ++k) move.x[k] = tidy_sum(move.x[k], shift[k % shift.size()]);
  ui.send(std::move(move));
  ui.screen.plot().fit_wanted = true;
}

}  // namespace

void build_lifted_space(const Stage& stage) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  const auto place_of = [&](std::size_t i) { return augmented(ui, ui.train().point(i), 1); };
  const auto& bound = ui.analysis().linear().bound;
  const Radius radius =
      bound ? bound->radius : finished(Radius::measure(ui.train(), ui.training().bias_in_use())).result();
  const double reach = overhang * std::max(radius.length, 1e-100);
  const Vec3 corner{reach, reach, augmented_dimensions(ui) == 3 ? reach : 0};
  diagram.frame = stage.frame({corner * -1, corner}).flat() ? Diagram::Frame::grid : Diagram::Frame::ball;
  diagram.caption = caption_of(ui);

  const Vec3 weights = stage.plane() ? augmented(ui, *stage.plane()) : Vec3();
  if (ui.training().bias_in_use())
    add_height_one(stage, reach, weights != Vec3() ? HalfSpace{weights} : std::optional<HalfSpace>());
  add_sphere(stage, place_of(radius.farthest), radius.length);
  if (bound) add_slab(stage, *bound, place_of);
  if (weighs_each_class(ui) && ui.has_model() && !ui.before_first_step()) add_class_cones(stage, reach);
  if (ui.learner().kept.votes) stage.add_remark(phrase("The plane is the latest voter. The vote itself is no plane."));
  if (weights != Vec3()) {
    const std::size_t first = diagram.shapes.size();
    add_plane(stage, "model", weights, reach, palette().text);
    for (Primitive& shape : diagram.since(first))
      shape.of_model = shape.kind == Primitive::Kind::face || diagram.box.flat();
    diagram.legend.add("space.model", Sample::line, {palette().text, 2}, "ŵ·x̂ = 0",
                       "The model is a plane through the origin. It cuts the points' own plane in the boundary.");
  }
  if (const std::optional<Plane> pinned = stage.pinned_plane(); pinned && norm(pinned->augmented()) > 0) {
    add_plane(stage, "pinned", augmented(ui, *pinned), reach, palette().pinned);
    diagram.legend.add("space.pinned", Sample::line, {palette().pinned, 2}, pinned_label(ui));
  }
  stage.add_points(stage.points_to_draw(), place_of);
  add_axes(stage, reach);
}

/// The points move along the SVM's w, which leaves its margin as it is and changes only b.
void draw_slide_control(const Context& ui, const Diagram& /*last*/) {
  const bool slides =
      ui.allows(PointEdit::move) && ui.training().bias_in_use() && ui.feature_map().empty() && !weighs_each_class(ui);
  if (!slides || obstacle_to_lifting(ui)) return;
  const auto& svm = ui.analysis().linear().svm;
  double& distance = ui.screen.space.boundary_distance;
  if (svm) distance = std::abs(svm->plane.b) * svm->margin;
  const Dataset& data = ui.train();
  Box bounds{Vec3::of(data.point(0)), Vec3::of(data.point(0))};
  for (std::size_t i = 0; i < std::min(data.size(), Stage::most_points); ++i) bounds.include(Vec3::of(data.point(i)));
  const double spread = bounds.size().length();
  const double step = round_step(std::max(spread, 1e-100) / 100);

  const EnabledIf enabled(svm || ui.solving());
  const Text label = "Slide from the origin";
  row_label(label, "Moves all of the points together. The SVM's margin stays, while R grows and γ shrinks.");
  double wanted = distance;
  const bool dragged = range_track("space.slide", wanted, {0, 250 * step, Range::Scale::linear, step});
  if ((!keyboard_number("space.slide", label, wanted) && !dragged) || !svm) return;
  Vector shift = svm->plane.scaled((wanted - distance) * svm->margin * (svm->plane.b > 0 ? -1 : 1)).w;
  for (double& each : shift) each = snapped(each, step);
  if (norm(shift) > 0) slide_points(ui, shift);
}

}  // namespace novikoff::ui
