#include "ui/spaces/stage.hpp"

#include "ui/names.hpp"
#include "ui/plot/classes.hpp"
#include "ui/plot/layers/layers.hpp"
#include "ui/plot/motion.hpp"

namespace novikoff::ui {
namespace {

using Kind = Primitive::Kind;
using Sample = Legend::Sample;

constexpr std::size_t most_named = 8;

/// Those that the step at the cursor is about.
Indices points_of_step(const Context& ui) {
  if (!ui.has_model()) return {};
  const Snapshot& now = ui.run()->metrics().snapshot;
  if (const auto* visit = std::get_if<Visit>(&now.step)) return {visit->point};
  if (const auto* single = std::get_if<SingleStep>(&now.step); single && now.progress.stop == Stop::running)
    return {single->point};
  const auto* pair = std::get_if<PairStep>(&now.step);
  return pair && now.progress.stop == Stop::running ? Indices{pair->points[0], pair->points[1]} : Indices{};
}

/// An SVM's support vectors, or the points that a perceptron gets wrong. Many rings would bury the picture.
void add_rings(const Stage& stage, const Indices& points, Stage::PlaceOf place_of, float radius) {
  const Context& ui = stage.ui;
  if (!ui.has_model() || ui.before_first_step()) return;
  const StepMetrics& metrics = ui.run()->metrics();
  const bool svm = metrics.kkt.has_value();
  Indices ringed = points;
  std::erase_if(ringed, [&](std::size_t i) {
    return svm ? metrics.snapshot.working.alpha(i) == 0 : !is_mistake(ui.train().label(i), metrics.scores[i]);
  });
  if (ringed.empty() || ringed.size() > most_marks) return;
  const Stroke stroke{svm ? palette().text : palette().bad, 1.5F};
  for (const std::size_t i : ringed) stage.diagram.mark(Kind::ring, "ring", place_of(i), stroke, radius);
  stage.diagram.legend.add("space.ring", Sample::ring, stroke, svm ? "support vector" : "wrong now");
}

}  // namespace

Box Stage::frame(const Box& content, Scales scales) const {
  diagram.scales = scales;
  diagram.box = content;
  if (!content.flat()) return content;
  SpaceView& space = ui.screen.space;
  space.fit({{content.low.x, content.low.y}, {content.high.x, content.high.y}, {1.04, 1.04}, scales});
  const auto corners = space.view.corners();
  return diagram.box = {{corners[0].x, corners[0].y}, {corners[2].x, corners[2].y}};
}

const ScoreGrid& Stage::sample(const SpaceMemory::Inputs& inputs, float cells, std::uint64_t cost,
                               FunctionRef<double(Vec3)> function) const {
  if (memory.sampled != inputs) {
    memory.sampled = inputs;
    memory.grid.restart({cells, inputs.box.size().y == 0 ? 1 : cells});
  }
  if (!memory.grid.advance(cost, [&](ImVec2 share) { return function(on_level(inputs.box, share)); }))
    ui.screen.unfinished = true;
  return memory.grid;
}

Indices Stage::points_to_draw() const {
  const std::size_t size = ui.train().size();
  if (size <= most_points) return ui.train().complement({});
  Indices points = points_of_step(ui);
  if (const auto& bound = ui.analysis().separation().bound) {
    points.push_back(bound->radius.farthest);
    points.append_range(std::span(bound->support).first(std::min(bound->support.size(), most_marks)));
  }
  // An odd stride, since the classes often come in turn.
  for (std::size_t i = 0; i < size; i += (size / most_points + 1) | 1U) points.push_back(i);
  std::ranges::sort(points);
  points.erase(std::ranges::unique(points).begin(), points.end());
  add_remark(phrase("{} of the {} points are drawn.", points.size(), size));
  return points;
}

void Stage::add_points(const Indices& points, PlaceOf place_of) const {
  const float radius = 0.85F * marker_radius_in(ui.screen.space.view, points.size()) + 0.3F;
  for (const std::size_t i : points) {
    const std::size_t of_class = ui.train().class_of(i);
    Primitive& marker = diagram.mark(Kind::marker, "point", place_of(i), {class_colour(of_class)}, radius);
    marker.marker = marker_of_class(of_class);
    marker.point = ui.analysis().scene_index(i);
    if (ui.train().size() <= most_named)
      diagram.note(widget_name("name.{}", i), place_of(i), ui.named("x", i), palette().text);
  }
  add_classes(ui, diagram.legend, "space.", 120, Listed::problem);
  add_rings(*this, points, place_of, 1.35F * radius + 3);
  for (const std::size_t i : points_of_step(ui))
    diagram.mark(Kind::ring, "current", place_of(i), {faded(palette().accent, 0.55F), 4}, 1.35F * radius + 7);
  if (ui.scene().data->many_classes() && !weighs_each_class(ui))
    add_remark(phrase("This run is {}.", problem_name(ui.scene(), ui.analysis().problem(), 120)));
  if (!ui.analysis().test_points().empty()) add_remark(phrase("The test points are left out."));
}

std::optional<Plane> Stage::plane() const {
  if (!ui.has_model() || !ui.run()->metrics().snapshot.working.plane() || weighs_each_class(ui)) return std::nullopt;
  return on_its_way(ui.run()->metrics().snapshot, arrived);
}

const Run* Stage::pinned_alike() const {
  if (ui.bench.pinned() == nullptr) return nullptr;
  const Context pinned = ui.pinned();
  const bool alike =
      pinned.has_model() && pinned.training().kernel_in_use().linear() && pinned.feature_map() == ui.feature_map();
  return alike && (ui.training().bias_in_use() || !pinned.training().bias_in_use()) ? pinned.run() : nullptr;
}

std::optional<Plane> Stage::pinned_plane() const {
  const Run* pinned = pinned_alike();
  return pinned != nullptr && !weighs_each_class(ui.pinned()) ? pinned->model().plane() : std::nullopt;
}

void Stage::add_class_borders(const ClassScores& scores, FunctionRef<Corners(const HalfSpace&)> section) const {
  constexpr std::size_t most_dividing = 4;  // every further plane cuts all of the other shapes again
  const Stroke stroke{palette().text, diagram.box.flat() ? 2.5F : 1.3F};
  const std::size_t first = diagram.shapes.size();
  for_each_border(scores, section, [&](const Corners& border, const HalfSpace& tie) {
    diagram.face("border", border, faded(stroke.colour, 0.09F),
                 scores.size() <= most_dividing ? tie : std::optional<HalfSpace>());
    diagram.outline("border", border, stroke);
    diagram.legend.add("space.model", Sample::line, stroke, "a tie", "Two classes share the largest score.");
  });
  for (Primitive& shape : diagram.since(first)) shape.of_model = true;
}

void Stage::add_remark(const std::string& sentence) const {
  diagram.remark = diagram.remark.empty() ? sentence : phrase("{} {}", diagram.remark, sentence);
}

Box bounds_of(const Indices& points, Stage::PlaceOf place_of) {
  const Vec3 first = place_of(points.front());
  Box box = std::isfinite(first.length()) ? Box{first, first} : Box{};
  for (const std::size_t i : points) box.include(place_of(i));
  return box;
}

Box padded(Box box, std::size_t dimensions, double share) {
  const double longest = box.size().length() > 0 ? box.size().length() : 1;
  for (std::size_t axis = 0; axis < dimensions; ++axis) {
    const double size = box.size()[axis];
    const double rim = std::max({size > 0 ? share * size : longest / 4, 1e-9 * std::abs(box.low[axis]), 1e-110});
    box.low[axis] -= rim;
    box.high[axis] += rim;
  }
  return box;
}

std::size_t augmented_dimensions(const Context& ui) {
  return ui.train().features() + (ui.training().bias_in_use() ? 1 : 0);
}

Vec3 augmented(const Context& ui, Point x, double last) {
  Vec3 p = Vec3::of(x);
  if (ui.training().bias_in_use()) p[x.size()] = last;
  return p;
}

}  // namespace novikoff::ui
