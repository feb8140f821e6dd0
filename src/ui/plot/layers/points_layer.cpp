#include "ui/plot/layers/layers.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

/// The training points that pass a test. With no branch, since they come in no order that a processor could predict.
Indices where(const Canvas& canvas, auto test) {
  const std::size_t size = canvas.ui.train().size();
  Indices found;
  std::array<std::size_t, 1024> block{};
  for (std::size_t first = 0; first < size; first += block.size()) {
    std::size_t passed = 0;
    for (std::size_t i = first, last = std::min(size, first + block.size()); i < last; ++i) {
      block[passed] = i;
      passed += static_cast<std::size_t>(test(i));
    }
    found.append_range(std::span(block).first(passed));
  }
  return found;
}

/// Rings some training points, and names the ring in the legend if there are any. Many rings would bury the boundary,
/// so they are then spread out, and the legend says how many are drawn.
void ring(const Canvas& canvas, std::string_view name, Stroke stroke, Text label, Text help, const Indices& all,
          float widened = 0) {
  const Analysis& analysis = canvas.ui.analysis();
  const std::span<const Place> places = canvas.picture.places();
  if (all.empty()) return;
  const float radius = canvas.marker_radius() * 1.35F + 3 + widened;
  const bool many = all.size() > most_marks;
  if (many) stroke = {faded(stroke.colour, 0.65F), 1, stroke.dash};
  Occupancy free(canvas.view, many ? 5 * radius : 2);
  Indices spread;
  for (const std::size_t i : all) {
    const std::size_t k = analysis.scene_index(i);
    if (k < places.size() && free.claim(places[k])) spread.push_back(k);
  }
  const std::size_t drawn = std::min(spread.size(), 2 * most_marks);
  for (std::size_t r = 0; r < drawn; ++r)
    canvas.pen.ring(canvas.view.to_screen(places[spread[r * spread.size() / drawn]]), radius, stroke);
  canvas.legend.add(
      name, Sample::ring, stroke,
      many && drawn < all.size() ? phrase("{} ({} of {} ringed)", label, drawn, all.size()) : label.string(), help);
}

const char* why_wrong(const Context& ui) {
  if (weighs_each_class(ui)) return "Another class scores at least as much as its own.";
  return ui.learner().kept.votes ? "The vote goes against it, or is tied." : "y·f(x) ≤ 0 with the present weights.";
}

/// They would cause an update, though they are on their own side. Pegasos has their slacks in place of this.
void ring_within_band(const Canvas& canvas, const StepMetrics& metrics, float width) {
  const Context& ui = canvas.ui;
  const std::optional<Band> band = band_of(ui);
  if (!band || ui.learner().theorem == Theorem::none) return;
  const Dataset& train = ui.train();
  const bool edge_counts = ui.learner().theorem == Theorem::margin;
  const double farthest = edge_counts ? band->level : std::nextafter(band->level, 0.0);
  ring(canvas, "within", {palette().text, width, 3}, "right, but too close",
       "It is on its own side, but within the band, so it still causes an update.", where(canvas, [&](std::size_t i) {
         const double margin = train.label(i) * metrics.scores[i];
         return static_cast<int>(margin > 0) & static_cast<int>(margin <= farthest);
       }));
}

void draw_rings(const Canvas& canvas, const StepMetrics& metrics) {
  const Dataset& train = canvas.ui.train();
  const float width = canvas.marker_radius() > 4 ? 2 : 1;
  // For an SVM the boundary tells which points are wrong, where it can be drawn.
  const bool unseen =
      !canvas.picture.whole() && canvas.picture.kind() != Picture::Kind::normal && metrics.snapshot.progress.steps > 0;
  // With w = 0 every point is wrong, and rings on them all would only hide the classes.
  if ((!metrics.kkt || unseen) && metrics.fit.errors > 0 && !canvas.ui.before_first_step()) {
    ring(canvas, "wrong", {palette().bad, width}, "wrong now", why_wrong(canvas.ui),
         where(canvas, [&](std::size_t i) { return is_mistake(train.label(i), metrics.scores[i]); }),
         metrics.kkt ? 3 : 0);
  }
  ring_within_band(canvas, metrics, width);
  if (!metrics.kkt) return;
  ring(canvas, "support", {palette().text, width}, "support vector", "α > 0: the boundary rests on it.",
       metrics.snapshot.working.support());
  ring(canvas, "touching", {palette().text, width, 3}, "on the margin, α = 0",
       "y·f(x) = 1, yet the boundary does not need it.",
       where(canvas, [&](std::size_t i) { return metrics.kkt->roles[i] == Role::touching; }));
}

void draw_spotlight(const Canvas& canvas, const Snapshot& now) {
  const auto spot = [&](std::size_t i, Text label) {
    const float radius = canvas.marker_radius() * 1.35F + 7 + 14 * (1 - canvas.arrived);
    const Stroke stroke{faded(palette().accent, 0.55F), 5};
    canvas.paint.ring(canvas.place(i), radius, stroke);
    canvas.legend.add("current", Sample::ring, stroke, label);
  };
  const bool running = now.progress.stop == Stop::running || now.progress.stop == Stop::waiting;
  if (now.visit && running) {
    spot(now.visit->point, "visited");
    if (weighs_each_class(canvas.ui)) draw_rival(canvas, now.visit->point, false);
  } else if (const auto* visit = std::get_if<Visit>(&now.step)) {
    spot(visit->point, now.factor == 0 ? "visited" : "corrected");
    if (weighs_each_class(canvas.ui)) draw_rival(canvas, visit->point, true);
  } else if (const auto* pair = std::get_if<PairStep>(&now.step); pair && running) {
    for (const std::size_t i : pair->points) spot(i, "this step's pair");
  } else if (const auto* single = std::get_if<SingleStep>(&now.step); single && running) {
    spot(single->point, "this step's point");
  } else if (const auto* admission = std::get_if<Admission>(&now.step); admission && running) {
    spot(admission->point, "taken in");
  }
}

/// Too many to label: a disc whose area is in proportion to α.
void draw_alpha_discs(const Canvas& canvas, const Model& model) {
  const Indices& support = model.support();
  if (support.size() <= most_alpha_labels) return;
  if (support.size() > most_marks) {
    canvas.legend.add("alpha", Sample::disc, {faded(palette().text, 0.08F)}, "too many to show α",
                      "The tabs list each point's α.");
    return;
  }
  double largest = 0;
  for (const std::size_t i : support) largest = std::max(largest, model.alpha(i));
  for (const std::size_t i : support) {
    const auto radius = static_cast<float>(std::sqrt(model.alpha(i) / largest)) * (canvas.marker_radius() + 9);
    canvas.pen.disc(canvas.view.to_screen(canvas.place(i)), radius, faded(palette().text, 0.1F));
  }
  canvas.legend.add("alpha", Sample::disc, {faded(palette().text, 0.25F)}, "area ∝ α");
}

/// The one point that is known to lie in a slice.
void draw_slice_point(const Canvas& canvas) {
  const Picture& picture = canvas.picture;
  if (picture.kind() != Picture::Kind::slice) return;
  const Point x = picture.through_point() ? canvas.ui.scene().data->point(*picture.through_point()) : picture.through();
  const Stroke stroke{palette().accent, 2};
  if (const Place place = picture.place_of(x); canvas.view.shows(place)) {
    const ImVec2 at = canvas.view.to_screen(place);
    const float gap = canvas.marker_radius() + 1;
    for (const ImVec2 way : {ImVec2(1, 1), ImVec2(1, -1), ImVec2(-1, 1), ImVec2(-1, -1)})
      canvas.pen.line(at + way * gap, at + way * (gap + 7), stroke);
  }
  canvas.legend.add("through", Sample::cross, stroke, phrase("through {}", tuple(x)));
}

/// With the point that is pointed at in another picture. They are no part of a figure.
void draw_selection(const Canvas& canvas) {
  const Indices& selection = canvas.ui.screen.editing.selection;
  const std::span<const Place> places = canvas.picture.places();
  const bool few = selection.size() <= Scatter::most_smooth;
  const ImVec2 half = ImVec2(1, 1) * (canvas.marker_radius() * 1.35F + 6);
  const Recording none(nullptr);
  const Pen pen;
  if (const auto point = canvas.ui.screen.pointed.point;
      point && *point < places.size() && !canvas.ui.screen.plot().pointer) {
    const ImVec2 at = canvas.view.to_screen(places[*point]);
    pen.disc(at, half.x + 3, faded(palette().accent, 0.3F));
    probe::record_area("plot.pointed", indexed("x", *point), at - half, at + half);
  }
  Occupancy free(canvas.view, few ? 4 : 1.5F * half.x);
  for (const std::size_t i : selection) {
    if (i >= places.size() || !free.claim(places[i])) continue;
    const ImVec2 at = canvas.view.to_screen(places[i]);
    pen.box(at - half, at + half, faded(palette().accent, 0.3F), few ? 4 : 0);
  }
}

}  // namespace

void draw_points(const Canvas& canvas, Scatter& scatter) {
  const Context& ui = canvas.ui;
  const bool trained = ui.has_model();
  const bool dense = ui.scene().data->size() > Scatter::most_smooth;
  if (trained && ui.run()->model().dual()) draw_alpha_discs(canvas, ui.run()->model());
  if (!dense) draw_selection(canvas);
  scatter.draw(ui, canvas.picture, canvas.pen, canvas.legend, canvas.marker_radius());
  if (dense) draw_selection(canvas);
  draw_slice_point(canvas);
  if (!trained) return;
  draw_rings(canvas, ui.run()->metrics());
  draw_spotlight(canvas, ui.run()->metrics().snapshot);
}

}  // namespace novikoff::ui
