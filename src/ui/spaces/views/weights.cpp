// ŵ = (w, b). Each point is a half-space aᵢ·ŵ > 0 with aᵢ = yᵢx̂ᵢ, the solutions are a cone, and an update adds ηaᵢ.
#include "ui/kit/controls.hpp"
#include "ui/paint/ticks.hpp"
#include "ui/spaces/spaces.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

/// Beyond these many points, their half-spaces have no lines, and then there is no cone and no loss.
constexpr std::size_t most_lines = 60, most_shaded = 5000;

void include_path(const Context& ui, const Run& run, Box& box) {
  for (const Curve::Sample& sample : run.curve().samples()) box.include(augmented(ui, sample.plane));
  for (const StepRow& row : run.recent_steps()) box.include(augmented(ui, row.plane));
  box.include(augmented(ui, *run.metrics().snapshot.working.plane()));
}

/// It holds the origin and the whole run, ends on round numbers, and holds still under a drag.
Box box_for(const Stage& stage) {
  const Context& ui = stage.ui;
  const std::size_t dimensions = augmented_dimensions(ui);
  std::optional<Box>& kept = stage.memory.box;
  if (kept && kept->flat() == (dimensions == 2) && (ImGui::IsAnyMouseDown() || ui.solving())) return *kept;
  Box box;
  if (ui.has_model()) include_path(ui, *ui.run(), box);
  if (const Run* pinned = stage.pinned_alike()) include_path(ui, *pinned, box);
  const Vec3 size = box.size();
  const double longest = size == Vec3() ? 1 : std::max({size.x, size.y, size.z, 1e-100});
  const double step = round_step(longest / 12);
  for (std::size_t axis = 0; axis < dimensions; ++axis) {
    const double rim = std::max(0.14 * longest, (0.75 * longest - size[axis]) / 2);
    box.low[axis] = step * std::floor((box.low[axis] - rim) / step);
    box.high[axis] = step * std::ceil((box.high[axis] + rim) / step);
  }
  // While the user is trying starts, what was in view stays there.
  if (kept && kept->flat() == box.flat() && ui.training().perceptron.start == Start::typed) {
    box.include(kept->low);
    box.include(kept->high);
  }
  return *(kept = box);
}

/// Over the whole of a flat picture, and otherwise over the level that ŵ is on.
void add_loss(const Stage& stage, std::span<const HalfSpace> sides, double z) {
  Diagram& diagram = stage.diagram;
  const Box& box = diagram.box;
  const ScoreGrid& grid = stage.sample({.data = stage.ui.analysis().train(), .box = box, .parameter = z},
                                       box.flat() ? 90 : 48, std::uint64_t{5} * sides.size(), [&](Vec3 p) {
                                         double loss = 0;
                                         for (const HalfSpace& side : sides)
                                           loss += std::max(0.0, -side({p.x, p.y, z}));
                                         return loss;
                                       });
  constexpr std::array shares{0.004, 0.04, 0.11, 0.21, 0.35, 0.52, 0.74};
  const double most = std::ranges::max(grid.scores());
  Vector levels;
  for (const double share : shares) levels.push_back(share * most);
  if (!box.flat()) diagram.sheet("level", box.level(z), {{0, 0, 1}, -z}, 0.03F, {palette().axis, 1.5F});
  if (most == 0) return;
  grid.bands(levels, [&](std::size_t band, std::span<const ImVec2> places) {
    Corners corners;
    for (const ImVec2 share : places) corners.push_back(on_level(box, share, z));
    if (band > 0)
      diagram.face("loss", std::move(corners),
                   faded(palette().bad, (box.flat() ? 0.04F : 0.03F) * static_cast<float>(band)));
  });
  diagram.legend.add("space.loss", Sample::area, {faded(palette().bad, 0.2F)},
                     box.flat() ? phrase("loss L") : phrase("loss L where {} = {}", diagram.axes[2], z),
                     "L = −Σ y·f(x) over the points that are wrong. The shade deepens as it grows, and each update "
                     "goes down one point's slope.");
}

/// Its edge on ŵ's level, with a tick towards the side on which the point is right.
void add_half_space(const Stage& stage, std::size_t i, const HalfSpace& side, double z) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  const std::size_t point = ui.analysis().scene_index(i);
  const Colour colour = class_colour(ui.train().class_of(i));
  const bool lit = ui.screen.pointed.point == point || ui.screen.editing.only_selected() == point;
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

void add_cone(const Stage& stage, std::span<const HalfSpace> sides) {
  Diagram& diagram = stage.diagram;
  const auto& bound = stage.ui.analysis().linear().bound;
  if (stage.ui.analysis().linear().witness)
    diagram.caption = phrase("The half-spaces have no point in common: there is no solution.");
  if (!bound) return;
  for (const Corners& face : sides.empty() ? std::vector<Corners>() : diagram.box.intersection(sides)) {
    // Its walls meet at the origin. Any other face is only where the box cuts it off.
    const Vec3 normal = cross(face[1] - face[0], face[2] - face[0]).unit();
    const bool wall = std::abs(dot(normal, face[0])) < 1e-6 * diagram.box.size().length();
    diagram.face("cone", face, faded(palette().good, diagram.box.flat() ? 0.25F : 0.07F + (wall ? 0.07F : 0)));
    if (!diagram.box.flat() && wall) diagram.outline("cone", face, {faded(palette().good, 0.5F), 1});
    diagram.legend.add("space.cone", Sample::area, {faded(palette().good, 0.3F)}, "cone of solutions",
                       "Every ŵ in it separates the points. Its width is not γ, since it ignores their lengths.");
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

/// Each recent update in its point's colour, and the rest of the run faintly.
void add_path(const Stage& stage, const Run& run) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  const auto& samples = run.curve().samples();
  for (std::size_t k = 0; k < samples.size(); ++k) {
    const Vec3 at = augmented(ui, samples[k].plane);
    diagram.mark(Primitive::Kind::dot, "visited", at, {faded(palette().text, 0.3F)}, 2);
    if (k > 0 && run.curve().stride() == 1)
      diagram.line("whole-path", augmented(ui, samples[k - 1].plane), at, {faded(palette().text, 0.2F), 1});
  }
  const std::span<const StepRow> rows = run.recent_steps().last(std::min<std::size_t>(run.recent_steps().size(), 31));
  for (std::size_t k = 1; k < rows.size(); ++k) {
    const std::optional<std::size_t> point = rows[k].point();
    const bool latest = k + 1 == rows.size();
    const Vec3 from = augmented(ui, rows[k - 1].plane);
    const Vec3 update = (augmented(ui, rows[k].plane) - from) * (latest ? stage.arrived : 1);
    const Colour colour = point && ui.learner().online() ? class_colour(ui.train().class_of(*point)) : palette().muted;
    Primitive& arrow =
        diagram.arrow("update", from, from + update, {faded(colour, latest ? 1 : 0.55F), latest ? 3 : 1.5F});
    if (!point) continue;  // a direct solution is no one point's step
    const std::size_t i = *point;
    arrow.point = ui.analysis().scene_index(i);
    if (!latest || ui.learner().theorem != Theorem::novikoff) continue;
    diagram.arrow("before", {}, from, {palette().muted, 1.5F, 4});
    diagram.note("update", from + update * 0.5, phrase("+η{}{}", ui.named("y", i), ui.named("x̂", i)), colour);
  }
}

void add_cycle(const Stage& stage, const Cycle& cycle) {
  const Stroke stroke{faded(palette().comparison, 0.3F), 8};
  const std::size_t length = cycle.loop.size();
  for (std::size_t k = 0; k + (length < cycle.period ? 1 : 0) < length; ++k) {
    stage.diagram.line("cycle", augmented(stage.ui, cycle.loop[k]), augmented(stage.ui, cycle.loop[(k + 1) % length]),
                       stroke);
  }
  stage.diagram.legend.add("space.cycle", Sample::line, {stroke.colour, 5},
                           counted(cycle.period, "repeats every {} update", "repeats every {} updates"));
}

void add_pinned(const Stage& stage, const Run& run) {
  const std::span<const StepRow> rows = run.recent_steps();
  const Stroke stroke{faded(palette().pinned, 0.6F), 4};
  for (std::size_t k = 1; k < rows.size(); ++k)
    stage.diagram.line("pinned", augmented(stage.ui, rows[k - 1].plane), augmented(stage.ui, rows[k].plane), stroke);
  stage.diagram.mark(Primitive::Kind::dot, "pinned", augmented(stage.ui, *run.metrics().snapshot.working.plane()),
                     {palette().pinned}, 5);
  stage.diagram.legend.add("space.pinned", Sample::line, stroke, "pinned run");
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
  if (!ui.learner().uses("start") || !ui.permits(start_from(ui, weights * 2 + Vec3{1, 1}))) return;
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

  // A pocket or a mean is not what the updates are added to.
  Vec3 weights = augmented(ui, ui.training().start_in_use(data.features()));
  if (ui.has_model()) weights = augmented(ui, *ui.run()->metrics().snapshot.working.plane());
  const double z = box.flat() ? 0 : weights.z;
  if (ui.has_model() && !ui.run()->metrics().snapshot.kept) weights = augmented(ui, *stage.plane());

  const auto side_of = [&](std::size_t i) { return HalfSpace{augmented(ui, data.point(i), 1) * data.label(i)}; };
  std::vector<HalfSpace> sides;
  for (std::size_t i = 0; i < data.size() && data.size() <= most_shaded; ++i) sides.push_back(side_of(i));
  sides.empty() ? stage.add_remark(phrase("The cone and the loss are drawn for up to {} points.", most_shaded))
                : add_loss(stage, sides, z);
  if (ui.has_model()) diagram.caption = phrase("L = {}", ui.run()->metrics().working_fit.loss);
  add_cone(stage, sides);
  for (std::size_t i = 0; i < sides.size(); ++i) add_half_space(stage, i, sides[i], z);
  if (!sides.empty())
    diagram.legend.add(
        "space.side", Sample::line, {palette().of_class(1), 1.8F}, "y ŵ·x̂ = 0",
        "One for each point, which is right on the side of the small arrow. Of many points, only the one "
        "pointed at has its line.");

  const std::size_t first_note = diagram.notes.size();
  if (const Run* pinned = stage.pinned_alike()) add_pinned(stage, *pinned);
  if (ui.has_model() && ui.run()->cycle() != nullptr) add_cycle(stage, *ui.run()->cycle());
  diagram.note("weights", weights, "ŵ", palette().text);
  if (ui.has_model()) add_path(stage, *ui.run());
  std::ranges::rotate(diagram.notes, diagram.notes.begin() + static_cast<std::ptrdiff_t>(first_note));
  diagram.mark(Primitive::Kind::dot, "origin", {}, {palette().axis}, 3);
  diagram.arrow("weights", {}, weights, {palette().text, 2.5F}).of_model = true;
  add_handle(stage, weights);
}

/// A drag keeps to ŵ's level, so its third coordinate has a track.
void draw_height_control(const Context& ui, const Diagram& last) {
  if (!last.handle || last.box.flat() || augmented_dimensions(ui) != 3 || !ui.learner().uses("start")) return;
  Vec3 weights = last.handle->at;
  row_label(last.axes[2]);
  const Range range{last.box.low.z, last.box.high.z, Range::Scale::linear, round_step(last.box.size().z / 200)};
  if (!range_track("space.height", weights.z, range)) return;
  ui.send(start_from(ui, weights));
  ui.send(Action::rewind);
}

}  // namespace novikoff::ui
