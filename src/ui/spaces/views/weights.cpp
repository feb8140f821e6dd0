// ŵ = (w, b). Each point is a half-space aᵢ·ŵ > 0 with aᵢ = yᵢx̂ᵢ, the solutions are a cone, and an update adds ηaᵢ.
// A learner that asks for y·f(x) above θ, or 1, has each half-space moved that far from the origin.
#include "ui/kit/controls.hpp"
#include "ui/paint/ticks.hpp"
#include "ui/plot/motion.hpp"
#include "ui/spaces/spaces.hpp"
#include "ui/spaces/views/weight_paths.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

/// Beyond these many points, their half-spaces have no lines, and then there is no cone and no loss.
constexpr std::size_t most_lines = 60, most_shaded = 5000;

/// The y·f(x) that the learner asks of each point.
double demanded(const Context& ui) {
  const std::optional<Band> band = ui.learner().online() ? band_of(ui) : std::nullopt;
  return band ? band->level : 0;
}

/// What the learner's steps go down.
struct Descent {
  const char *name, *on_level, *caption, *edge, *help;
};

Descent descent_of(const Context& ui) {
  if (nears_optimum(ui)) {
    return {"objective", "objective where {} = {}", "objective = {}", "y ŵ·x̂ = 1",
            "½‖w‖² + C Σ max(0, 1 − y·f(x)). The shade deepens as it rises above its least value in the picture."};
  }
  if (demanded(ui) == 0) {
    return {"loss L", "loss L where {} = {}", "L = {}", "y ŵ·x̂ = 0",
            "L = −Σ y·f(x) over the points that are wrong. The shade deepens as it grows, and each update goes down "
            "one point's slope."};
  }
  const char* help =
      "How far the points fall short, in all. The shade deepens as it grows, and each update goes down one point's "
      "slope.";
  if (ui.learner().theorem == Theorem::margin)
    return {"shortfall", "shortfall where {} = {}", "Σ max(0, θ − y·f(x)) = {}", "y ŵ·x̂ = θ", help};
  return {"shortfall", "shortfall where {} = {}", "Σ max(0, 1 − y·f(x)) = {}", "y ŵ·x̂ = 1", help};
}

std::string caption_of(const Context& ui) {
  const StepMetrics& metrics = ui.run()->metrics();
  const double level = demanded(ui);
  double shortfall = 0;
  for (std::size_t i = 0; i < metrics.scores.size() && level > 0; ++i)
    shortfall += std::max(0.0, level - ui.train().label(i) * metrics.scores[i]);
  return phrase(descent_of(ui).caption, metrics.objective.value_or(level > 0 ? shortfall : metrics.working_fit.loss));
}

/// It holds the origin and the whole run, ends on round numbers, and holds still under a drag.
Box box_for(const Stage& stage) {
  const Context& ui = stage.ui;
  const std::size_t dimensions = augmented_dimensions(ui);
  std::optional<Box>& kept = stage.memory.box;
  if (kept && kept->flat() == (dimensions == 2) && (ImGui::IsAnyMouseDown() || ui.solving())) return *kept;
  Box box;
  if (ui.has_model()) include_path(ui, ui, box);
  if (stage.pinned_alike() != nullptr) include_path(ui, ui.pinned(), box);
  const Vec3 size = box.size();
  const double longest = size == Vec3() ? 1 : std::max({size.x, size.y, size.z, 1e-100});
  const double step = round_step(longest / 12);
  for (std::size_t axis = 0; axis < dimensions; ++axis) {
    const double rim = std::max(0.14 * longest, (0.75 * longest - size[axis]) / 2);
    box.low[axis] = step * std::floor((box.low[axis] - rim) / step);
    box.high[axis] = step * std::ceil((box.high[axis] + rim) / step);
  }
  // While the user is trying starts, what was in view stays there.
  if (kept && kept->flat() == box.flat() && ui.training().has_start() &&
      ui.training().perceptron.start == Start::typed) {
    box.include(kept->low);
    box.include(kept->high);
  }
  return *(kept = box);
}

/// Over the whole of a flat picture, and otherwise over the level that ŵ is on.
void add_loss(const Stage& stage, std::span<const HalfSpace> sides, double z) {
  Diagram& diagram = stage.diagram;
  const Box& box = diagram.box;
  const Context& ui = stage.ui;
  // Pegasos's objective is taken over C, so that both have the same sum in them.
  const double ridge = nears_optimum(ui) ? 0.5 / ui.training().smo.penalty : 0;
  const auto height = [&](Vec3 p) {
    p.z = z;
    double loss = 0;
    for (const HalfSpace& side : sides) loss += std::max(0.0, -side(p));
    if (ui.training().bias_in_use()) p[ui.train().features()] = 0;
    return ridge > 0 ? loss + ridge * dot(p, p) : loss;
  };
  const ScoreGrid& grid =
      stage.sample({.data = ui.analysis().train(), .box = box, .parameters = {z, demanded(ui), ridge}},
                   box.flat() ? 90 : 48, std::uint64_t{5} * sides.size(), height);
  constexpr std::array shares{0.004, 0.04, 0.11, 0.21, 0.35, 0.52, 0.74};
  const double most = std::ranges::max(grid.scores());
  const double least = ridge > 0 ? std::ranges::min(grid.scores()) : 0;
  Vector levels;
  for (const double share : shares) levels.push_back(std::lerp(least, most, share));
  if (!box.flat()) diagram.sheet("level", box.level(z), {{0, 0, 1}, -z}, 0.03F, {palette().axis, 1.5F});
  if (most == 0) return;
  grid.bands(levels, [&](std::size_t band, std::span<const ImVec2> places) {
    Corners corners;
    for (const ImVec2 share : places) corners.push_back(on_level(box, share, z));
    if (band > 0)
      diagram.face("loss", std::move(corners),
                   faded(palette().bad, (box.flat() ? 0.04F : 0.03F) * static_cast<float>(band)));
  });
  const Descent descent = descent_of(ui);
  diagram.legend.add("space.loss", Sample::area, {faded(palette().bad, 0.2F)},
                     box.flat() ? phrase(descent.name) : phrase(descent.on_level, diagram.axes[2], z), descent.help);
}

/// Its edge on ŵ's level, with a tick towards the side on which the point is right.
void add_half_space(const Stage& stage, std::size_t i, const HalfSpace& side, double z) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  const std::size_t point = ui.analysis().scene_index(i);
  const Colour colour = class_colour(ui.train().class_of(i));
  // Passive-aggressive's step ends on this point's plane, unless C cuts it short.
  const auto* visit = ui.has_model() ? std::get_if<Visit>(&ui.run()->metrics().snapshot.step) : nullptr;
  const bool aimed_at = ui.learner().theorem == Theorem::passive_aggressive && visit != nullptr && visit->point == i;
  const bool lit = aimed_at || ui.screen.pointed.point == point || ui.screen.editing.only_selected() == point;
  const bool few = ui.train().size() <= 8;
  if (!lit && ui.train().size() > most_lines) return;
  const std::size_t first = diagram.shapes.size();
  if (!diagram.box.flat() && lit) diagram.face("half-space", diagram.box.section(side), faded(colour, 0.06F), side);
  const Corners level = diagram.box.level(z);
  const Corners edge = Box{level[0], level[2]}.section(side);
  diagram.outline("half-space", edge, {faded(colour, few || lit ? 1 : 0.4F), few || lit ? 1.8F : 1});
  if (edge.size() == 2 && (few || lit)) {
    const Vec3 at = edge[0] + (edge[1] - edge[0]) * (0.1 + 0.07 * static_cast<double>(i % 4));
    diagram.arrow("right-side", at,
                  at + Vec3{side.normal.x, side.normal.y}.unit() * (0.045 * diagram.box.size().length()),
                  {colour, 1.3F});
    diagram.note(widget_name("name.{}", i), at, ui.named("x", i), colour);
  }
  for (Primitive& shape : diagram.since(first)) shape.point = point;
}

/// Such a face is only where the box cuts a solid off.
bool is_on_side_of(const Box& box, const Corners& face) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    for (const double end : {box.low[axis], box.high[axis]}) {
      if (std::ranges::all_of(face, [&](Vec3 p) { return std::abs(p[axis] - end) <= 1e-9 * box.size()[axis]; }))
        return true;
    }
  }
  return false;
}

void add_cone(const Stage& stage, std::span<const HalfSpace> sides) {
  Diagram& diagram = stage.diagram;
  const auto& bound = stage.ui.analysis().linear().bound;
  if (stage.ui.analysis().linear().witness)
    diagram.caption = phrase("The half-spaces have no point in common: there is no solution.");
  if (!bound) return;
  for (const Corners& face : sides.empty() ? std::vector<Corners>() : diagram.box.intersection(sides)) {
    const bool wall = !is_on_side_of(diagram.box, face);
    diagram.face("cone", face, faded(palette().good, diagram.box.flat() ? 0.25F : 0.07F + (wall ? 0.07F : 0)));
    if (!diagram.box.flat() && wall) diagram.outline("cone", face, {faded(palette().good, 0.5F), 1});
    const bool moved = demanded(stage.ui) > 0;
    diagram.legend.add(
        "space.cone", Sample::area, {faded(palette().good, 0.3F)}, moved ? "no more updates" : "cone of solutions",
        moved ? "Every ŵ in it keeps all of the points clear of the band."
              : "Every ŵ in it separates the points. Its width is not γ, since it ignores their lengths.");
  }
  const Vec3 u = augmented(stage.ui, bound->separator);
  const Corners ray = diagram.box.clip({{}, u * (diagram.box.low.length() + diagram.box.high.length())});
  if (ray.size() < 2) return;
  const Vec3 tip = ray[0] + (ray[1] - ray[0]) * 0.97;
  diagram.arrow("u", ray[0], tip, {palette().geometry, 1.5F, 6});
  diagram.note("u", tip, "u", palette().geometry);
  // From the side, and the more from above the more nearly level the cone lies.
  for (const Direction side : edge_on(diagram, u, 0, 0))
    diagram.directions.push_back({side.azimuth + 12, 20 + 38 * (1 - u.z * u.z)});
}

void add_optimum(const Stage& stage, const Model& optimum) {
  const Vec3 at = augmented(stage.ui, *optimum.plane());
  const Colour colour = palette().comparison;
  stage.diagram.mark(Primitive::Kind::dot, "optimum", at, {colour}, 3.5F);
  stage.diagram.mark(Primitive::Kind::diamond, "optimum", at, {colour}, 10);
  stage.diagram.note("optimum", at, "exact optimum", colour);
  stage.add_remark(phrase("The view closes in as the steps shrink."));
}

/// The half-spaces, with the loss over them and the cone where they meet.
void add_constraints(const Stage& stage, double z) {
  const Context& ui = stage.ui;
  const Dataset& data = ui.train();
  const double level = demanded(ui);
  std::vector<HalfSpace> sides;
  for (std::size_t i = 0; i < data.size() && data.size() <= most_shaded; ++i)
    sides.push_back({augmented(ui, data.point(i), 1) * data.label(i), -level});
  if (sides.empty()) stage.add_remark(phrase("The cone and the loss are drawn for up to {} points.", most_shaded));
  if (!ui.learner().all_classes()) {
    if (!sides.empty()) add_loss(stage, sides, z);
    if (ui.has_model()) stage.diagram.caption = caption_of(ui);
  }
  if (!nears_optimum(ui)) add_cone(stage, sides);
  for (std::size_t i = 0; i < sides.size(); ++i) add_half_space(stage, i, sides[i], z);
  if (sides.empty()) return;
  stage.diagram.legend.add("space.side", Sample::line, {palette().of_class(1), 1.8F}, descent_of(ui).edge,
                           level > 0 ? "One for each point, which is clear of the band on the side of the small arrow."
                                     : "One for each point, which is right on the side of the small arrow. Of many "
                                       "points, only the one pointed at has its line.");
}

/// Those that the updates are added to, which a pocket, a mean or a vote is not. Of two classes' own, those of +1.
Vec3 working_weights(const Context& ui, float arrived) {
  if (!ui.has_model()) return augmented(ui, ui.training().start_in_use(ui.train().features()));
  const Snapshot& now = ui.run()->metrics().snapshot;
  return augmented(ui, ui.learner().all_classes() ? on_its_way(now.classes.before[1], now.classes.after[1], arrived)
                                                  : on_its_way(now.before, now.working, arrived));
}

/// The run then starts from there.
Edit start_from(const Context& ui, Vec3 weights) {
  Training training = ui.training();
  training.perceptron.start = Start::typed;
  Plane& start = training.perceptron.typed_start = {Vector(ui.train().features())};
  for (std::size_t j = 0; j < start.w.size(); ++j) start.w[j] = weights[j];
  if (training.perceptron.bias) start.b = weights[start.w.size()];
  return edit::SetTraining{training};
}

void add_handle(const Stage& stage, Vec3 weights) {
  const Context& ui = stage.ui;
  if (!ui.training().has_start() || !ui.permits(start_from(ui, weights * 2 + Vec3{1, 1}))) return;
  const Box box = stage.diagram.box;
  stage.diagram.handle = {weights, [ui, box](Vec3 to) {
                            const double step = round_step(box.size().length() / 400);
                            for (std::size_t axis = 0; axis < 2; ++axis)
                              to[axis] = snapped(std::clamp(to[axis], box.low[axis], box.high[axis]), step);
                            ui.send(start_from(ui, to));
                            ui.send(Action::rewind);
                          }};
  stage.add_remark(phrase("Drag ŵ to start from there."));
}

}  // namespace

void build_weight_space(const Stage& stage) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  const Dataset& data = ui.train();
  const Box box = stage.frame(box_for(stage));
  for (std::size_t axis = 0; axis < augmented_dimensions(ui); ++axis)
    diagram.axes[axis] = axis < data.features() ? indexed("w", axis) : "b";

  const Vec3 weights = working_weights(ui, stage.arrived);
  if (!weighs_each_class(ui)) add_constraints(stage, box.flat() ? 0 : working_weights(ui, 1).z);

  const std::size_t first_note = diagram.notes.size();
  const bool one_path = !ui.learner().all_classes();
  if (const Run* pinned = stage.pinned_alike()) add_pinned_path(stage, *pinned);
  if (one_path) diagram.note("weights", weights, "ŵ", palette().text);
  if (ui.has_model()) {
    if (ui.run()->cycle() != nullptr) add_cycle(stage, *ui.run()->cycle());
    if (ui.run()->model().vote() != nullptr) add_voters(stage, ui.run()->model());
    one_path ? add_weight_path(stage) : add_class_paths(stage);
  }
  if (const Model* optimum = optimum_of(ui)) add_optimum(stage, *optimum);
  std::ranges::rotate(diagram.notes, diagram.notes.begin() + static_cast<std::ptrdiff_t>(first_note));
  diagram.mark(Primitive::Kind::dot, "origin", {}, {palette().axis}, 3);
  if (one_path) diagram.arrow("weights", {}, weights, {palette().text, 2.5F}).of_model = true;
  if (!one_path && !weighs_each_class(ui)) stage.add_remark(phrase("The half-spaces are those of the class +1."));
  add_handle(stage, weights);
}

/// A drag keeps to ŵ's level, so its third coordinate has a track.
void draw_height_control(const Context& ui, const Diagram& last) {
  if (!last.handle || last.box.flat() || augmented_dimensions(ui) != 3 || !ui.training().has_start()) return;
  Vec3 weights = last.handle->at;
  row_label(last.axes[2]);
  const Range range{last.box.low.z, last.box.high.z, Range::Scale::linear, round_step(last.box.size().z / 200)};
  if (!range_track("space.height", weights.z, range)) return;
  ui.send(start_from(ui, weights));
  ui.send(Action::rewind);
}

}  // namespace novikoff::ui
