// The points in a space of two or three dimensions where the model is a flat plane: φ(x), or three features themselves.
#include "ui/names.hpp"
#include "ui/panels/arithmetic.hpp"
#include "ui/panels/panels.hpp"
#include "ui/plot/classes.hpp"
#include "ui/spaces/spaces.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

constexpr double padding = 0.08;
constexpr double seconds_to_rise = 1.4;
constexpr std::size_t most_stems = 100;

HalfSpace score_of(const Plane& plane) { return {Vec3::of(plane.w), plane.b}; }

/// φ in coordinates: the formulas' values, or a polynomial kernel's √c·xᵖ of those. A constant one is left out, since
/// it only adds to b.
class Lift {
 public:
  explicit Lift(const Context& ui)
      : ui_(ui), terms_(monomials_of(ui.fitted().kernel_in_use(), ui.train().features(), 4)) {
    std::erase_if(terms_, [](const Monomial& term) { return term.degree() == 0; });
  }

  /// 0 for a kernel with many.
  [[nodiscard]] std::size_t dimensions() const {
    return ui_.training().kernel_in_use().linear() ? ui_.train().features() : terms_.size();
  }
  [[nodiscard]] Vec3 of_mapped(Point x) const {
    Vec3 place = terms_.empty() ? Vec3::of(x) : Vec3();
    for (std::size_t k = 0; k < terms_.size(); ++k) place[k] = std::sqrt(terms_[k].coefficient) * terms_[k].at(x);
    return place;
  }
  [[nodiscard]] std::string name(std::size_t axis) const {
    if (terms_.empty()) return in_learners_units(ui_, dimension_name(ui_.scene(), axis, 130));
    const double coefficient = terms_[axis].coefficient;
    return (coefficient == 1 ? "" : "√" + number(coefficient) + "·") + monomial_text(ui_, terms_[axis]);
  }
  /// f(x) = normal·φ(x) + offset. For a vote it is the latest voter. Empty without one such model.
  [[nodiscard]] std::optional<HalfSpace> model(const Stage& stage) const {
    if (!ui_.has_model() || weighs_each_class(ui_)) return std::nullopt;
    if (terms_.empty()) return score_of(*stage.plane());
    const Snapshot& now = ui_.run()->metrics().snapshot;
    const std::vector<Monomial> sum = expanded(ui_.learner().kept.votes ? now.working : now.model());
    HalfSpace f{{}, sum.back().coefficient};
    for (std::size_t k = 0; k < terms_.size(); ++k) f.normal[k] = sum[k].coefficient / std::sqrt(terms_[k].coefficient);
    return f;
  }

 private:
  const Context& ui_;
  std::vector<Monomial> terms_;
};

/// Equal scales show the margin truly, and are kept unless they would squash the picture.
Box frame_points(const Stage& stage, const Box& box) {
  const Vec3 size = box.size();
  const auto [least, most] = std::minmax({size.x, size.y, box.flat() ? size.x : size.z});
  const bool equal = most <= 2 * least;
  if (!equal) stage.add_remark(phrase("The axes have different scales."));
  return stage.frame(box, equal ? Scales::equal : Scales::separate);
}

/// The |f| at the margin's edges: the learner's own band, or for any other plane that separates, that of the nearest
/// point.
std::optional<double> margin_level(const Context& ui) {
  if (const std::optional<Band> band = band_of(ui)) return band->level;
  const StepMetrics& metrics = ui.run()->metrics();
  if (metrics.fit.errors > 0 || ui.learner().kept.votes) return std::nullopt;
  const Margins margins = Margins::of(ui.train(), metrics.scores, 1);
  return margins.functional[margins.closest];
}

void add_plane_and_margin(const Stage& stage, const HalfSpace& f) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  const std::size_t first = diagram.shapes.size();
  diagram.sheet("model", diagram.box.section(f), f, 0.13F, {palette().text, 2.5F});
  for (Primitive& shape : diagram.since(first)) shape.of_model = true;
  if (diagram.shapes.size() == first)
    diagram.caption = phrase(f.normal == Vec3() ? "No boundary yet" : "The boundary is outside this view");
  diagram.legend.add("space.model", Sample::area, {faded(palette().text, 0.25F)},
                     ui.learner().kept.votes ? "the perceptron now" : "f = 0");
  if (ui.learner().kept.votes) stage.add_remark(phrase("The plane is the latest voter. The vote itself is no plane."));
  if (const std::optional<double> level = stage.arrived == 1 ? margin_level(ui) : std::nullopt) {
    for (const int label : {1, -1}) {
      const HalfSpace edge{f.normal, f.offset - label * *level};
      diagram.sheet("margin", diagram.box.section(edge), edge, 0.05F, {palette().of_class(label), 1.8F, 6});
    }
    const std::optional<Band> band = ui.learner().online() ? band_of(ui) : std::nullopt;
    if (f.normal != Vec3())
      diagram.legend.add("space.margin", Sample::line, {palette().of_class(1), 1.5F, 6},
                         band ? phrase(band->label) : phrase("margin {}", *level / f.normal.length()));
  }
  if (const Model* optimum = optimum_of(ui)) {
    const HalfSpace best = score_of(*optimum->plane());
    diagram.sheet("optimum", diagram.box.section(best), best, 0.06F, {palette().comparison, 2.5F, 10});
    diagram.legend.add("space.optimum", Sample::line, {palette().comparison, 2, 10}, "exact optimum");
  }
  if (const std::optional<Plane> pinned =
          ui.training().kernel_in_use().linear() ? stage.pinned_plane() : std::nullopt) {
    const HalfSpace other = score_of(*pinned);
    diagram.sheet("pinned", diagram.box.section(other), other, 0.1F, {palette().pinned, 2.5F});
    diagram.legend.add("space.pinned", Sample::line, {palette().pinned, 2}, "pinned run");
  }
}

void add_class_planes(const Stage& stage) {
  if (!weighs_each_class(stage.ui) || !stage.ui.has_model()) return;
  if (stage.ui.before_first_step()) stage.diagram.caption = phrase("No boundary yet");
  stage.add_class_borders(class_scores_of(stage.ui, stage.arrived, [](const Plane& plane) { return score_of(plane); }),
                          [&](const HalfSpace& tie) { return stage.diagram.box.section(tie); });
}

/// Nearly along the widest plane, which holds still through a run. Failing that, along the one that the run ends on.
void look_along(const Stage& stage, const HalfSpace& f) {
  const Context& ui = stage.ui;
  const auto& svm = ui.analysis().linear().svm;
  const bool has_widest = svm && ui.training().kernel_in_use().linear();
  if (stage.diagram.box.flat() || (!has_widest && ui.run()->progress().stop != Stop::converged)) return;
  stage.diagram.directions = edge_on(stage.diagram, has_widest ? Vec3::of(svm->plane.w) : f.normal, 13, 20);
  for (Direction& direction : stage.diagram.directions) {
    direction.azimuth += 12;
    // Seen square on, two walls of the box would vanish.
    if (const double off = std::remainder(direction.azimuth, 90); std::abs(off) < 14)
      direction.azimuth += std::copysign(14, off) - off;
  }
}

/// Down to the floor, which tells each point's depth.
void add_stems(const Stage& stage, const Indices& points, Stage::PlaceOf place_of) {
  if (points.size() > most_stems || stage.diagram.box.flat()) return;
  for (const std::size_t i : points) {
    const Vec3 foot{place_of(i).x, place_of(i).y, stage.diagram.box.low.z};
    const Colour colour = class_colour(stage.ui.train().class_of(i));
    stage.diagram.line("stem", foot, place_of(i), {faded(colour, 0.2F), 1});
    stage.diagram.mark(Primitive::Kind::dot, "foot", foot, {faded(colour, 0.4F)}, 2);
  }
}

/// The points' own plane or line, on its way from the floor to its image under φ.
struct Sheet {
  const Context& ui;
  const Lift& lift;
  Box domain, range;
  double risen;

  [[nodiscard]] Vec3 on_floor(Vec3 x) const {
    const Vec3 from = x - domain.low;
    return range.at({from.x / domain.size().x, domain.size().y > 0 ? from.y / domain.size().y : 0});
  }
  [[nodiscard]] Vector mapped(Vec3 x) const {
    return ui.feature_map()(Place{x.x, x.y}.vector(ui.scene().data->features()));
  }
  [[nodiscard]] Vec3 at(Vec3 x) const {
    const Vec3 image = lift.of_mapped(mapped(x));
    return risen == 1 ? image : on_floor(x) + (image - on_floor(x)) * risen;
  }
};

void add_mesh(Diagram& diagram, const Sheet& sheet) {
  const bool has_area = sheet.domain.size().y > 0;
  const int lines = has_area ? 10 : 0;
  const int pieces = has_area ? 24 : 96;
  const Stroke stroke{faded(palette().axis, has_area ? 0.42F : 1), has_area ? 1 : 1.5F};
  for (int line = 0; line <= lines; ++line) {
    for (int piece = 0; piece < pieces; ++piece) {
      const double across = line / 10.0;
      const double from = static_cast<double>(piece) / pieces;
      const double to = static_cast<double>(piece + 1) / pieces;
      diagram.segment("sheet", sheet.at(sheet.domain.at({from, across})), sheet.at(sheet.domain.at({to, across})),
                      stroke);
      if (has_area)
        diagram.segment("sheet", sheet.at(sheet.domain.at({across, from})), sheet.at(sheet.domain.at({across, to})),
                        stroke);
    }
  }
}

/// Where the plane cuts the sheet. If φ leaves x where it is and only adds a height, the floor gets its shadow.
void add_boundary(const Stage& stage, const Sheet& sheet, const HalfSpace& f, bool upright) {
  Diagram& diagram = stage.diagram;
  const Context& ui = stage.ui;
  if (sheet.domain.size().y == 0 || diagram.box.flat()) return;
  const Model& model = ui.run()->model();
  const bool votes = model.vote() != nullptr;
  const ScoreGrid& grid =
      stage.sample({ui.analysis().train(), model, sheet.domain, {votes ? 1 : stage.arrived}}, 56,
                   40 + ui.feature_map().cost() + (votes ? model.cost() : 0), [&](Vec3 x) {
                     const Vector mapped = sheet.mapped(x);
                     return votes && !std::isnan(norm(mapped)) ? model.score(mapped) : f(sheet.lift.of_mapped(mapped));
                   });
  const std::size_t first = diagram.shapes.size();
  grid.contour(0, [&](ImVec2 from, ImVec2 to) {
    const Vec3 a = on_level(sheet.domain, from);
    const Vec3 b = on_level(sheet.domain, to);
    diagram.segment("boundary", sheet.at(a), sheet.at(b), {palette().text, 2.5F});
    if (upright) diagram.line("shadow", sheet.on_floor(a), sheet.on_floor(b), {palette().muted, 1.8F});
  });
  for (Primitive& shape : diagram.since(first)) shape.of_model = true;
  diagram.legend.add("space.boundary", Sample::line, {palette().text, 2.5F}, votes ? "the vote" : "boundary",
                     votes ? "The boundary." : "Where the plane cuts the lifted sheet. It is the curve on the plot.");
}

void go_on_rising(Screen& screen) {
  SpaceView& space = screen.space;
  if (!space.rising) return;
  const bool moves = screen.appearance.motion && !screen.host.figure_wanted;
  space.risen = moves ? std::min(1.0, space.risen + std::min(ImGui::GetIO().DeltaTime, 0.1F) / seconds_to_rise) : 1;
  space.rising = space.risen < 1;
  screen.moving = true;
}

void build_lifted_points(const Stage& stage, const Lift& lift) {
  const Context& ui = stage.ui;
  const Dataset& own = *ui.analysis().points();
  const Indices points = stage.points_to_draw();
  const auto x_of = [&](std::size_t i) { return Vec3::of(own.point(i)); };
  const auto image_of = [&](std::size_t i) { return lift.of_mapped(ui.train().point(i)); };
  const Box range = padded(bounds_of(points, image_of), lift.dimensions(), padding);
  std::ignore = frame_points(stage, range);

  const bool has_sheet = own.features() <= 2;
  if (has_sheet) go_on_rising(ui.screen);
  const double risen = has_sheet ? ui.screen.space.risen : 1;
  const Sheet sheet{ui, lift, padded(bounds_of(points, x_of), has_sheet ? own.features() : 0, padding), range,
                    risen * risen * (3 - 2 * risen)};
  const auto place_of = [&](std::size_t i) { return risen == 1 ? image_of(i) : sheet.at(x_of(i)); };
  const bool upright = std::ranges::all_of(
      points, [&](std::size_t i) { return image_of(i).x == x_of(i).x && image_of(i).y == x_of(i).y; });
  for (std::size_t axis = 0; axis < lift.dimensions(); ++axis) stage.diagram.axes[axis] = lift.name(axis);
  if (risen < 1) stage.diagram.caption = phrase("On the way from x to φ(x)");
  if (has_sheet) add_mesh(stage.diagram, sheet);
  if (const std::optional<HalfSpace> f = lift.model(stage)) {
    look_along(stage, *f);
    if (risen == 1) add_plane_and_margin(stage, *f);
    if (has_sheet && f->normal != Vec3()) add_boundary(stage, sheet, *f, upright);
  }
  if (risen == 1) add_class_planes(stage);
  if (upright || !has_sheet) add_stems(stage, points, place_of);
  stage.add_points(points, place_of);
}

/// The training points that the binary problem leaves out, faded.
void add_other_classes(const Stage& stage, const FeatureMap& map, Box& bounds) {
  const Context& ui = stage.ui;
  const Dataset& all = *ui.analysis().all_train();
  if (all.size() == ui.train().size()) return;
  for (std::size_t i = 0; i < all.size(); i += (all.size() / Stage::most_points) | 1U) {
    const std::size_t of_class = all.class_of(i);
    if (ui.analysis().problem().involves(of_class)) continue;
    const Vec3 place = Vec3::of(map(all.point(i)));
    Primitive& marker = stage.diagram.mark(Primitive::Kind::marker, "other", place, {point_colour(ui, of_class)},
                                           all.size() > 500 ? 2 : 3.5F);
    marker.marker = marker_of_class(of_class);
    marker.point = ui.analysis().scene_index_of_all(i);
    bounds.include(place);
  }
  add_classes(ui, stage.diagram.legend, "space.", 120, Listed::all_classes);
}

}  // namespace

bool has_drawable_features(const Context& ui) {
  const std::size_t dimensions = Lift(ui).dimensions();
  return dimensions == 2 || dimensions == 3;
}

void build_feature_space(const Stage& stage) {
  if (stage.ui.has_model() && !weighs_each_class(stage.ui) && !stage.ui.learner().kept.votes)
    stage.diagram.caption = boundary_equation(stage.ui, stage.ui.run()->model());
  has_drawable_features(stage.ui) ? build_lifted_points(stage, Lift(stage.ui)) : build_score_surface(stage);
}

void draw_lift_controls(const Context& ui, const Diagram& /*last*/) {
  SpaceView& space = ui.screen.space;
  const bool typed = ui.shows(setting_with_key("featureMap"));
  if (!obstacle_to_features(ui) && has_drawable_features(ui) && ui.scene().data->features() <= 2) {
    const Text label = "Rise";
    ImGui::AlignTextToFramePadding();
    text(label, palette().muted);
    explain("Moves the points between the plane of x and the space of φ(x).");
    ImGui::SameLine();
    const bool dragged = range_track("space.rise", space.risen, {0, 1, Range::Scale::linear, 0.01}, typed ? 80 : -1);
    if (keyboard_number("space.rise", label, space.risen) || dragged) space.rising = false;
    space.risen = std::clamp(space.risen, 0.0, 1.0);
    if (typed) ImGui::SameLine();
  }
  if (typed) draw_feature_map_field(ui, "space.features");
}

void build_scatter(const Stage& stage) {
  const Context& ui = stage.ui;
  const Indices points = stage.points_to_draw();
  // The margin has its true width only in the learner's units.
  const bool flat = weights_in_x(ui);
  const Dataset& data = flat ? ui.train() : *ui.analysis().points();
  const auto place_of = [&](std::size_t i) { return Vec3::of(data.point(i)); };
  Box bounds = bounds_of(points, place_of);
  add_other_classes(stage, flat ? ui.feature_map() : FeatureMap(), bounds);
  std::ignore = frame_points(stage, padded(bounds, 3, padding));
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const std::string name = feature_name(*ui.scene().schema, axis, 130);
    stage.diagram.axes[axis] = flat ? in_learners_units(ui, name) : name;
  }
  if (!flat) {
    stage.diagram.caption = phrase("The boundary is curved, and is not drawn here");
  } else if (const std::optional<Plane> plane = stage.plane()) {
    look_along(stage, score_of(*plane));
    add_plane_and_margin(stage, score_of(*plane));
  } else {
    add_class_planes(stage);
  }
  add_stems(stage, points, place_of);
  stage.add_points(points, place_of);
}

}  // namespace novikoff::ui
