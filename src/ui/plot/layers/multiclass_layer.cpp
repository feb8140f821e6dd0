// What the multi-class perceptron adds to the plot.
#include "ui/plot/classes.hpp"
#include "ui/plot/layers/layers.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

Box frame_of(const View& view) {
  const auto corners = view.corners();
  return {{corners[0].x, corners[0].y}, {corners[2].x, corners[2].y}};
}

void draw_earlier_borders(const Canvas& canvas) {
  const Context& ui = canvas.ui;
  if (!ui.screen.plot().layers.previous || ui.run()->progress().steps < 2 || !weights_in_x(ui)) return;
  const auto in_picture = [&](const Plane& plane) { return traced(ui, canvas.picture, plane); };
  draw_class_borders(canvas, class_scores_of(ui, 0, in_picture), earlier_stroke());
  canvas.legend.add("previous", Sample::line, earlier_stroke(), "before this step",
                    "The boundary before the latest step.");
}

}  // namespace

std::optional<HalfSpace> traced(const Context& ui, const Picture& picture, const Plane& plane) {
  return picture.trace(plane, ui.feature_map().scaling()).transform([](const Plane& seen) {
    return HalfSpace{Vec3::of(seen.w), seen.b};
  });
}

[[gnu::noinline]] void shade_class_polygons(const Canvas& canvas, const ClassScores& scores) {
  for (const ClassScore& each : scores) {
    std::vector<Place> corners;
    for (const Vec3 corner : region_of(scores, each, frame_of(canvas.view).level(0)))
      corners.push_back({corner.x, corner.y});
    canvas.paint.fill(corners, faded(class_colour(each.of_class), ClassMap::opacity));
  }
}

[[gnu::noinline]] void draw_class_borders(const Canvas& canvas, const ClassScores& scores, const Stroke& stroke) {
  const Box frame = frame_of(canvas.view);
  for_each_border(
      scores, [&](const HalfSpace& tie) { return frame.section(tie); },
      [&](const Corners& ends, const HalfSpace& /*tie*/) {
        canvas.paint.segment({ends.front().x, ends.front().y}, {ends.back().x, ends.back().y}, stroke);
      });
}

[[gnu::noinline]] void draw_class_model(const Canvas& canvas, const ClassRegions& regions) {
  const Context& ui = canvas.ui;
  if (!canvas.picture.slice()) return;
  const bool started = ui.has_model() && !ui.before_first_step() && !ui.analysis().problems().empty();
  if (started) draw_earlier_borders(canvas);
  regions.draw_borders(canvas, boundary_stroke());
  if (started)
    canvas.legend.add("boundary", Sample::line, boundary_stroke(), "a tie", "Two classes share the largest score.");
}

[[gnu::noinline]] void draw_rival(const Canvas& canvas, std::size_t point, bool updated) {
  const Context& ui = canvas.ui;
  if (ui.analysis().problems().empty()) return;
  const std::size_t rival =
      updated ? ui.run()->metrics().snapshot.classes.rival : rivalry_at(ui, ui.analysis().scene_index(point)).rival;
  const Place place = canvas.place(point);
  const float radius = canvas.marker_radius() * 1.35F + 13;
  const Stroke stroke{class_colour(rival), 3};
  const std::string name = phrase("rival: {}", class_text(ui, rival, 120));
  canvas.paint.ring(place, radius, stroke);
  if (canvas.view.shows(place))
    canvas.labels.beside("rival", canvas.view.to_screen(place), radius + 3, {-1, 1}, name, palette().text);
  canvas.legend.add("rival", Sample::ring, stroke, "its rival's colour",
                    "The rival is the best-scoring wrong class. On a mistake it loses ηx̂, and the point's own class "
                    "gains it.");
}

[[gnu::noinline]] void draw_class_separators(const Canvas& canvas, const KeslerSeparation& kesler,
                                             const Stroke& stroke) {
  const auto in_picture = [&](const Plane& plane) { return traced(canvas.ui, canvas.picture, plane); };
  draw_class_borders(canvas, class_scores_of(canvas.ui, kesler.separators, in_picture), stroke);
  canvas.legend.add("u", Sample::line, stroke, "u",
                    "The borders of the weights, with Σ‖u‖² = 1, that make the least lead largest. That lead is γ.");
}

[[gnu::noinline]] void draw_class_witness(const Canvas& canvas, const Witness& witness) {
  const float size = canvas.marker_radius() * 2 + 7;
  for (std::size_t i = 0; i < witness.weights.size(); ++i) {
    if (witness.weights[i] > 0) canvas.pen.diamond(canvas.view.to_screen(canvas.place(i)), size, 0, palette().bad);
  }
  canvas.legend.add("witness", Sample::diamond, {palette().bad}, "in the witness",
                    witness.undecided ? "These points are too close to a tie for doubles to tell."
                                      : "No weights can get all of these points right.");
}

}  // namespace novikoff::ui
