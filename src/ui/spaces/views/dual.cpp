// The SVM's dual on three points, over its two free multipliers, as Li Hang's Example 7.2 works it.
#include "core/learn/svm/dual_landscape.hpp"
#include "ui/spaces/spaces.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;
using Multipliers = DualLandscape::Multipliers;

Vec3 place_of(const DualLandscape& dual, Point alphas) { return {alphas[dual.free[0]], alphas[dual.free[1]]}; }

/// The edges' minima and the path, and the free minimum unless that would make them a speck.
Box content_of(const Context& ui, const DualLandscape& dual) {
  Box box;
  for (const std::size_t axis : {0U, 1U}) box.include(Vec3::of(dual.edge_minimum(axis).value_or(Multipliers{})) * 1.3);
  for (const StepRow& row : ui.has_model() ? ui.run()->recent_steps() : std::span<const StepRow>())
    box.include(place_of(dual, row.alphas));
  if (const auto free = dual.free_minimum(); free && norm(*free) < 8 * box.size().length())
    box.include(Vec3::of(*free));
  const double rim = 0.2 * std::max({box.size().x, box.size().y, 1e-110});
  return box.size() == Vec3() ? padded(box, 2, 0) : Box{box.low - Vec3{rim, rim}, box.high + Vec3{rim, rim}};
}

void add_contours(const Stage& stage, const DualLandscape& dual) {
  Diagram& diagram = stage.diagram;
  const Box& box = diagram.box;
  stage.memory.sampled.reset();  // it depends on the kernel too, and costs next to nothing
  const ScoreGrid& grid = stage.sample({.box = box}, 110, 10, [&](Vec3 p) { return dual.at({p.x, p.y}); });
  // s is a quadratic, so levels that rise as squares are evenly spaced. The second passes through α = 0.
  double least = 0;
  for (const double score : grid.scores()) least = std::min(least, score);
  for (int k = 1; k <= 9 && least < 0; ++k) {
    grid.contour(least * (1 - k * k / 4.0), [&](ImVec2 from, ImVec2 to) {
      diagram.line("contour", on_level(box, from), on_level(box, to), {faded(palette().text, 0.25F), 1});
    });
  }
  diagram.legend.add("space.contour", Sample::line, {faded(palette().text, 0.3F), 1}, "contours of s");
}

void add_feasible_region(const Stage& stage, const DualLandscape& dual) {
  Diagram& diagram = stage.diagram;
  std::vector<HalfSpace> sides{{{0, 1}}, {{1, 0}}};
  if (std::isfinite(dual.penalty)) sides.push_back({{-1, -1}, dual.penalty});
  for (const Corners& face : diagram.box.intersection(sides))
    diagram.face("feasible", face, faded(palette().good, 0.15F));
  // Along each edge, one point's α is what changes, or is at its limit.
  const std::array points{dual.free[0], dual.free[1], dual.lone};
  for (std::size_t k = 0; k < sides.size(); ++k) {
    Corners edge = diagram.box.section(sides[k]);
    for (std::size_t other = 0; other < sides.size(); ++other) edge = other == k ? edge : clipped(edge, sides[other]);
    if (edge.size() == 2)
      diagram.line("edge", edge[0], edge[1], {palette().good, 1.8F}).point = stage.ui.analysis().scene_index(points[k]);
  }
  diagram.legend.add("space.feasible", Sample::area, {faded(palette().good, 0.3F)}, "feasible",
                     "Every α is from 0 to C.");
}

void add_minima(Diagram& diagram, const DualLandscape& dual) {
  const auto add = [&](std::string_view name, Multipliers alpha, const char* pattern, Colour colour) {
    diagram.mark(Primitive::Kind::ring, name, Vec3::of(alpha), {colour, 2}, 6);
    diagram.note(std::string(name), Vec3::of(alpha), phrase(pattern, tuple(alpha), dual.at(alpha)), colour);
  };
  for (const std::size_t axis : {0U, 1U}) {
    if (const auto alpha = dual.edge_minimum(axis))
      add(axis == 0 ? "edge.0" : "edge.1", *alpha, "s{} = {}", palette().good);
  }
  if (const auto alpha = dual.free_minimum()) {
    const bool feasible = dual.feasible(*alpha);
    add("free", *alpha, feasible ? "s{} = {}" : "least at {0}, not feasible",
        feasible ? palette().good : palette().bad);
  }
}

std::string formula_of(const Context& ui, const DualLandscape& dual) {
  const std::string a = ui.named("α", dual.free[0]);
  const std::string b = ui.named("α", dual.free[1]);
  return phrase("s = {2}{0}² + {3}{1}² {4} {5}{0}{1} − 2{0} − 2{1},  {6} = {0} + {1}", a, b, dual.aa, dual.bb,
                dual.ab < 0 ? "−" : "+", std::abs(dual.ab), ui.named("α", dual.lone));
}

}  // namespace

void build_dual_landscape(const Stage& stage) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  const auto dual = DualLandscape::of(ui.train(), ui.fitted().kernel_in_use(), ui.training().penalty_in_use());
  diagram.axes = {ui.named("α", dual.free[0]), ui.named("α", dual.free[1])};
  const bool in_range = std::isfinite(dual.aa + dual.bb + dual.ab);
  std::ignore = stage.frame(in_range ? content_of(ui, dual) : padded({}, 2, 0));
  diagram.caption = in_range ? formula_of(ui, dual) : phrase("This run cannot be made in doubles.");
  if (!in_range) return;
  add_contours(stage, dual);
  add_feasible_region(stage, dual);
  add_minima(diagram, dual);
  if (!ui.has_model()) return;
  const std::span<const StepRow> rows = ui.run()->recent_steps();
  const Stroke stroke{palette().accent, 2.5F};
  for (std::size_t k = 1; k < rows.size(); ++k)
    diagram.arrow("path", place_of(dual, rows[k - 1].alphas), place_of(dual, rows[k].alphas), stroke);
  diagram.mark(Primitive::Kind::dot, "now", place_of(dual, ui.run()->model().alphas()), stroke, 4.5F).of_model = true;
  diagram.legend.add("space.path", Sample::line, stroke, "the solver's path");
}

}  // namespace novikoff::ui
