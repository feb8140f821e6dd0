// Where φ has too many dimensions to draw, one of them still can be: the height f(x), which is φ(x) along w.
#include "ui/names.hpp"
#include "ui/spaces/spaces.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

struct Level {
  double height;
  Stroke stroke;
};

std::vector<Level> levels_of(const Stage& stage) {
  const Level zero{0, {palette().text, 2.5F}};
  stage.diagram.legend.add("space.model", Sample::line, zero.stroke, "f = 0", "The boundary.");
  const std::optional<Band> band = band_of(stage.ui);
  if (!band) return {zero};
  const Level above{band->level, {palette().of_class(1), 1.8F}};
  const Level below{-band->level, {palette().of_class(-1), 1.8F}};
  stage.diagram.legend.add("space.above", Sample::line, above.stroke, band->above, "An edge of the margin.");
  stage.diagram.legend.add("space.below", Sample::line, below.stroke, band->below, "An edge of the margin.");
  return {zero, above, below};
}

/// Over one feature it is a curve.
void add_curve(const Stage& stage, const ScoreGrid& grid, const Box& domain) {
  Diagram& diagram = stage.diagram;
  for (const auto& [height, stroke] : levels_of(stage))
    diagram.outline("level", diagram.box.section({{0, 1}, -height}), stroke);
  grid.cells([&](const std::array<ScoreGrid::Node, 4>& nodes) {
    const auto place = [&](std::size_t k) { return Vec3{on_level(domain, nodes[k].at).x, nodes[k].score}; };
    diagram.segment("surface", place(0), place(1), {palette().accent, 2});
  });
}

void add_surface(const Stage& stage, const ScoreGrid& grid, const Box& domain) {
  Diagram& diagram = stage.diagram;
  const Box& box = diagram.box;
  diagram.sheet("zero", box.level(0), {{0, 0, 1}}, 0.08F, {palette().axis, 1.5F});
  grid.cells([&](const std::array<ScoreGrid::Node, 4>& nodes) {
    Corners corners;
    for (const ScoreGrid::Node& node : nodes) corners.push_back(on_level(domain, node.at, node.score));
    // A slope that faces away from one side is darker, as if lit from there.
    const double slope = (corners[1].z - corners[0].z) / box.size().z / (nodes[1].at.x - nodes[0].at.x);
    const auto opacity = static_cast<float>(0.24 + 0.12 * std::tanh(slope));
    for (const int label : {1, -1}) {
      const HalfSpace side{{0, 0, static_cast<double>(label)}};
      diagram.face("surface", box.clip(clipped(corners, side)), faded(palette().of_class(label), opacity));
    }
  });
  for (const auto& [height, stroke] : levels_of(stage)) {
    const std::size_t first = diagram.shapes.size();
    grid.contour(height, [&](ImVec2 from, ImVec2 to) {
      diagram.line("level", on_level(domain, from, height), on_level(domain, to, height), stroke);
      if (height == 0)
        diagram.line("shadow", on_level(domain, from, box.low.z), on_level(domain, to, box.low.z),
                     {palette().muted, 1.5F});
    });
    for (Primitive& shape : diagram.since(first)) shape.of_model = height == 0;
  }
}

}  // namespace

void build_score_surface(const Stage& stage) {
  const Context& ui = stage.ui;
  const Dataset& own = *ui.analysis().points();
  const std::size_t features = own.features();
  const Indices points = stage.points_to_draw();
  const auto place_of = [&](std::size_t i) {
    Vec3 place = Vec3::of(own.point(i));
    place[features] = ui.has_model() ? ui.run()->metrics().scores[i] : 0;
    return place;
  };
  Box content = bounds_of(points, place_of);
  const std::optional<Band> band = band_of(ui);
  const double least_height = band || content.size()[features] == 0 ? 1.1 * band.value_or(Band{}).level : 0;
  content.low[features] = 1.2 * std::min(content.low[features], -least_height);
  content.high[features] = 1.2 * std::max(content.high[features], least_height);
  Box domain = stage.frame(padded(content, features + 1, 0.1), Scales::separate);
  domain.low[features] = domain.high[features] = 0;
  for (std::size_t axis = 0; axis < features; ++axis)
    stage.diagram.axes[axis] = feature_name(*ui.scene().schema, axis, 130);
  stage.diagram.axes[features] = "f(x)";
  if (ui.has_model()) {
    const Model& model = ui.run()->model();
    const ScoreGrid& grid = stage.sample({ui.analysis().train(), model, domain}, features == 1 ? 200 : 40,
                                         model.cost() + ui.feature_map().cost() + 20,
                                         [&](Vec3 x) { return ui.score(Place{x.x, x.y}.vector(features)); });
    features == 1 ? add_curve(stage, grid, domain) : add_surface(stage, grid, domain);
  }
  stage.add_points(points, place_of);
}

}  // namespace novikoff::ui
