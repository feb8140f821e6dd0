#include <algorithm>

#include "core/geometry/lines.hpp"
#include "ui/plot/layers/layers.hpp"
#include "ui/plot/motion.hpp"
#include "ui/plot/pinned_label.hpp"
#include "ui/plot/slacks.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr float shade_opacity = 0.1F;
constexpr std::size_t most_drawn_voters = 8, most_slacks_on_target = 10;

/// Where a training point's shortest way to its own edge of the band ends. That way is shortest in the learner's units.
Place foot_of(const Canvas& canvas, const Plane& seen, std::size_t i) {
  const Context& ui = canvas.ui;
  const int label = ui.train().label(i);
  const std::optional<Plane> own = canvas.picture.keeps_distances() ? std::nullopt : ui.run()->model().plane();
  const Place from = canvas.place(i);
  if (!own) return Place::of(foot_on(seen, from.vector(), label));
  const Vector foot = in_own_units(foot_on(*own, ui.train().point(i), label), ui.feature_map().scaling());
  return {foot[0], foot.size() > 1 ? foot[1] : from.y};
}

const char* slack_help(const Canvas& canvas, bool as_bars) {
  if (as_bars) return "The bar's height is in proportion to ξ = 1 − y·f(x).";
  return canvas.picture.keeps_distances()
             ? "From a point to its own edge of the band. Its length is ξ/‖w‖, with ξ = 1 − y·f(x)."
             : "From a point to its own edge of the band, by the way that is shortest after scaling.";
}

/// With a line, a slack runs from the point to its own class's edge of the band. With a kernel that way lies in feature
/// space, and a slice does not hold it, so there it stands as a bar.
void draw_slacks(const Canvas& canvas) {
  if (!canvas.ui.training().has_soft_margin() && !nears_optimum(canvas.ui)) return;
  const StepMetrics& metrics = canvas.ui.run()->metrics();
  const std::optional<Plane> plane = canvas.picture.sliced() ? std::nullopt : canvas.picture.boundary();
  const Stroke stroke{faded(palette().bad, 0.7F), plane ? 1.3F : 2};
  const double tolerance = nears_optimum(canvas.ui) ? 0 : canvas.ui.training().smo.tolerance;
  const Dataset& train = canvas.ui.train();
  const auto [all, points] = LargestSlacks::of(train, metrics.scores, tolerance, most_marks);
  if (all == 0 || (all > most_slacks_on_target && shows_target(canvas.ui))) return;
  for (const std::size_t i : points) {
    const Place from = canvas.place(i);
    if (plane) {
      canvas.paint.segment(from, foot_of(canvas, *plane, i), stroke);
    } else {
      const Place foot = from + Place{0, canvas.marker_radius() + 5} * canvas.view.pixel();
      const double slack = slack_of(train.label(i), metrics.scores[i]);
      canvas.paint.segment(foot, foot + Place{0, (all > most_marks ? 8 : 20) * slack} * canvas.view.pixel(), stroke);
    }
  }
  canvas.legend.add("slack", Sample::line, stroke,
                    all > most_marks ? phrase("slack (the {} largest of {})", most_marks, all) : phrase("slack"),
                    slack_help(canvas, !plane));
}

/// False if it is no line in this picture.
bool draw_line(const Canvas& canvas, const std::optional<Plane>& plane, const Stroke& stroke) {
  if (!plane || norm(plane->w) == 0) return false;
  canvas.paint.line(*plane, stroke);
  return true;
}

void name_working(const Canvas& canvas, const Stroke& stroke) {
  canvas.legend.add("working", Sample::line, stroke, "the perceptron now",
                    "The weights that training is still changing.");
}

void draw_earlier_planes(const Canvas& canvas, const Snapshot& now) {
  const bool finished_svm = canvas.ui.learner().maximises_margin && now.progress.stop == Stop::converged;
  if (now.kept) {
    if (draw_line(canvas, canvas.trace(on_its_way(now.before, now.working, canvas.arrived)), earlier_stroke()))
      name_working(canvas, earlier_stroke());
  } else if (canvas.ui.screen.plot().layers.previous && now.progress.steps > 0 && !finished_svm &&
             draw_line(canvas, canvas.trace(*now.before.plane()), earlier_stroke())) {
    canvas.legend.add("previous", Sample::line, earlier_stroke(), "before this step",
                      "The boundary before the latest step.");
  }
}

/// Where the optimum is w = 0, a solver stops a tolerance short of it, and the direction of what is left means nothing.
bool all_but_flat(const Context& ui) {
  if (!ui.training().has_soft_margin() && ui.learner().step != StepKind::pair) return false;
  const auto [least, most] = std::ranges::minmax(ui.run()->metrics().scores);
  return most - least < 1e-4 * std::abs(ui.run()->model().bias());
}

/// While the boundary moves, a line ties it to the point that pulls it.
void draw_pull(const Canvas& canvas, const Snapshot& now, const Plane& plane) {
  const auto* visit = std::get_if<Visit>(&now.step);
  if (canvas.arrived == 1 || visit == nullptr || now.factor == 0 || !canvas.picture.whole()) return;
  const Place point = canvas.place(visit->point);
  const Colour colour = faded(palette().accent, std::min(1.0F, 4 * (1 - canvas.arrived)));
  canvas.paint.segment(Place::of(foot_on(plane, point.vector())), point, {colour, 3});
  probe::record_area("plot.pull", {}, canvas.view.min(), canvas.view.max());
}

void draw_plane(const Canvas& canvas, const Snapshot& now, const Plane& plane) {
  const bool flat = norm(plane.w) == 0;
  if (!flat || plane.b != 0) draw_sides(canvas, plane);
  if (canvas.picture.slice()) draw_earlier_planes(canvas, now);
  if (flat && (!canvas.picture.sliced() || norm(now.model().plane()->w) == 0)) {
    canvas.captions.model = canvas.ui.before_first_step()
                                ? phrase("No boundary yet")
                                : phrase("w = 0, so there is no line: every point scores b = {}", plane.b);
    return;
  }
  if (!canvas.paint.crossing(plane) && all_but_flat(canvas.ui)) {
    canvas.captions.model = phrase("w is almost 0: every point scores about b = {}", canvas.ui.run()->model().bias());
    return;
  }
  if (band_of(canvas.ui)) {
    draw_band(canvas, plane);
    draw_slacks(canvas);
  }
  if (!canvas.paint.crossing(plane) && canvas.arrived == 1)
    canvas.captions.model = phrase("The boundary is outside this view");
  if (canvas.ui.screen.pointed.model && !canvas.ui.screen.plot().pointer)
    canvas.paint.line(plane, {faded(palette().accent, 0.35F), 10});
  canvas.paint.line(plane, boundary_stroke());
  draw_pull(canvas, now, plane);
  draw_normal(canvas, plane, 0.3, "w", palette().text);
  if (canvas.picture.keeps_distances()) {
    canvas.legend.add("boundary", Sample::line, boundary_stroke(), "w·x + b = 0",
                      "The boundary. The arrow shows the direction of w, its normal, which points to the +1 side.");
  } else {
    canvas.legend.add("boundary", Sample::line, boundary_stroke(), "f(x) = 0", "The boundary.");
  }
}

/// An SVM's scores are measured against its margin of 1. A perceptron's have no scale but their own.
double typical_score(const Context& ui) {
  if (ui.learner().maximises_margin) return 1;
  const Vector& scores = ui.run()->metrics().scores;
  double mean = 0;
  for (const double score : scores) mean += std::abs(score) / static_cast<double>(scores.size());
  return mean > 0 && std::isfinite(mean) ? mean : 1;
}

/// f is not one number everywhere.
bool has_boundary(const Model& model) {
  if (const Vote* vote = model.vote()) return vote->visits > 0;
  return model.dual() ? !model.support().empty() : norm(model.plane()->w) > 0;
}

/// For any one model of a run, flat or not. False if it has no boundary.
bool draw_boundary(const Canvas& canvas, const Context& run, const Model& model, Regions& regions,
                   const Stroke& stroke) {
  if (!has_boundary(model)) return false;
  if (const auto plane = has_formulas(run) ? std::nullopt : model.plane())
    return draw_line(canvas, canvas.picture.trace(*plane, run.feature_map().scaling()), stroke);
  if (!regions.update(model, run.feature_map(), *canvas.picture.slice(), canvas.view)) run.screen.unfinished = true;
  regions.contour(canvas.pen, 0, {stroke.colour, std::min(stroke.width, 2.5F)});
  return true;
}

/// The wider the line, the more votes it has.
void draw_voters(const Canvas& canvas, std::span<const Voter> voters) {
  const Colour colour = faded(palette().accent, 0.3F);
  for (const Voter& voter : voters.first(std::min(voters.size(), most_drawn_voters))) {
    const float width = 0.7F + 3 * static_cast<float>(voter.count) / static_cast<float>(voters.front().count);
    if (!draw_line(canvas, canvas.trace(voter.plane), {colour, width})) continue;
    canvas.legend.add("voters", Sample::line, {colour, 2.5F},
                      voters.size() > most_drawn_voters ? "longest-lived voters" : "voters",
                      "The wider the line, the more visits it lasted, and the more votes it has.");
  }
}

[[gnu::noinline]] void draw_vote(const Canvas& canvas, Regions& regions, bool exact) {
  const Context& ui = canvas.ui;
  if (ui.screen.plot().layers.shading && !shades_classes(canvas)) {
    regions.for_each_piece([&](int label, std::span<const ImVec2> pixels) {
      canvas.pen.patch(pixels, faded(palette().of_class(label), shade_opacity));
    });
  }
  if (weights_in_x(ui) && ui.screen.plot().layers.previous) draw_voters(canvas, regions.voters());
  if (exact && !regions.has_both_sides()) canvas.captions.model = phrase("One side wins the vote in all of this view");
  canvas.legend.add(
      "boundary", Sample::line, boundary_stroke(), "the vote",
      "Where Σ c·sign(f(x)) changes sign. It bends where it passes from one voter's boundary to another's.");
}

void draw_contours(const Canvas& canvas, const Regions& regions) {
  if (canvas.ui.screen.plot().layers.shading && !shades_classes(canvas)) {
    regions.shade(canvas.pen, typical_score(canvas.ui));
    canvas.legend.add("shade", Sample::area, {faded(palette().of_class(1), 0.3F)}, "deeper as |f| grows");
  }
  canvas.legend.add("boundary", Sample::line, boundary_stroke(), "f(x) = 0", "The boundary.");
  const std::optional<Band> band = band_of(canvas.ui);
  if (!band) return;
  for (const int label : {1, -1}) regions.contour(canvas.pen, label * band->level, {palette().of_class(label), 1.3F});
  draw_slacks(canvas);
  canvas.legend.add("contour.positive", Sample::line, {palette().of_class(1), 1.3F}, band->above,
                    "An edge of the margin.");
  canvas.legend.add("contour.negative", Sample::line, {palette().of_class(-1), 1.3F}, band->below,
                    "An edge of the margin.");
}

/// False if there is no boundary yet.
bool draw_curved(const Canvas& canvas, const Slice& slice, Regions& regions, Regions& working) {
  const Context& ui = canvas.ui;
  const Snapshot& now = ui.run()->metrics().snapshot;
  const bool started = has_boundary(now.model());
  if (started) {
    const bool exact = regions.update(now.model(), ui.feature_map(), slice, canvas.view);
    if (!exact) ui.screen.unfinished = true;
    now.model().vote() != nullptr ? draw_vote(canvas, regions, exact) : draw_contours(canvas, regions);
  } else {
    canvas.captions.model = phrase("No boundary yet");
  }
  const Stroke faint{earlier_stroke().colour};
  if (now.kept && weights_in_x(ui)) {
    draw_earlier_planes(canvas, now);
  } else if (now.kept && draw_boundary(canvas, ui, now.working, working, faint)) {
    name_working(canvas, faint);
  }
  if (started) regions.contour(canvas.pen, 0, boundary_stroke());
  return started;
}

void draw_hand_line(const Canvas& canvas, const std::array<Place, 2>& handles) {
  const Plane line = line_through(handles[0].vector(), handles[1].vector(), canvas.ui.train());
  const Stroke stroke{palette().accent, 2.5F};
  if (!canvas.ui.train().empty() && norm(line.w) > 0) {
    const Margins margins = Margins::of(canvas.ui.train(), line);
    const double margin = margins.geometric(margins.closest);
    if (margin > 0) canvas.paint.strip(line, -margin, margin, faded(palette().accent, 0.14F));
  }
  canvas.paint.line(line, stroke);
  for (const Place handle : handles) {
    const ImVec2 at = canvas.view.to_screen(handle);
    const ImVec2 reach(7, 7);
    canvas.pen.box(at - reach, at + reach, palette().card, 3, stroke);
    probe::record_area(handle == handles[0] ? "plot.handle.0" : "plot.handle.1", {}, at - reach, at + reach);
  }
  canvas.legend.add("hand", Sample::line, stroke, "your line", "Drag its square handles.");
}

void draw_pinned(const Canvas& canvas, ComparedRegions& regions) {
  const Context pinned = canvas.ui.pinned();
  if (!pinned.has_model()) return;
  // A line is wider, so that it shows where the two boundaries are one.
  const Stroke stroke = flat_in_x(pinned) ? Stroke{faded(palette().pinned, 0.6F), 6} : Stroke{palette().pinned, 2.5F};
  if (!weighs_each_class(pinned)) {
    draw_boundary(canvas, pinned, pinned.run()->model(), regions.pinned, stroke);
  } else if (regions.pinned_classes.update(pinned, canvas)) {
    regions.pinned_classes.draw_borders(canvas, stroke);
  }
  canvas.legend.add("pinned", Sample::line, {palette().pinned, 3}, pinned_label(canvas.ui),
                    "Its boundary at this step.");
}

/// It keeps the picture steady while a large scene is solved again.
void draw_outdated_plane(const Canvas& canvas, const Plane& plane) {
  const Stroke stroke{faded(palette().text, 0.55F), 2.5F, 5};
  if (norm(plane.w) == 0) return;
  draw_sides(canvas, plane);
  canvas.paint.line(plane, stroke);
  canvas.legend.add("outdated", Sample::line, stroke, "before this edit", "The boundary is being worked out again.");
}

}  // namespace

void draw_band(const Canvas& canvas, const Plane& plane) {
  const Band band = band_of(canvas.ui).value_or(Band{});
  canvas.paint.strip(plane, -band.level, band.level, faded(palette().text, 0.06F));
  for (const int label : {1, -1}) canvas.paint.line(plane, {palette().of_class(label), 1.5F, 7}, label * band.level);
  const char* help = canvas.picture.keeps_distances()
                         ? "Its edges are w·x + b = ±1. It is 2/‖w‖ wide."
                         : "Its edges are f(x) = ±1. Its width in this picture is not the margin.";
  if (canvas.ui.learner().theorem == Theorem::margin)
    help = "Its edges are f(x) = ±θ. The run goes on until it is empty.";
  canvas.legend.add("band", Sample::area, {faded(palette().text, 0.14F)}, band.label, help);
}

void draw_sides(const Canvas& canvas, const Plane& plane) {
  if (!canvas.ui.screen.plot().layers.shading || shades_classes(canvas)) return;
  canvas.paint.strip(plane, 0, infinity, faded(palette().of_class(1), shade_opacity));
  canvas.paint.strip(plane, -infinity, 0, faded(palette().of_class(-1), shade_opacity));
}

void draw_normal(const Canvas& canvas, const Plane& plane, double along, const char* name, Colour colour) {
  const auto ends = canvas.paint.crossing(plane);
  // Unequal scales keep only the right angles between the axes.
  if (!ends || !canvas.picture.keeps_distances() || (canvas.view.scales() == Scales::separate && plane.w[1] != 0))
    return;
  const double length = norm(plane.w);
  const ImVec2 way(static_cast<float>(plane.w[0] / length), static_cast<float>(-plane.w[1] / length));
  const ImVec2 foot = canvas.view.to_screen((*ends)[0] + ((*ends)[1] - (*ends)[0]) * along);
  canvas.pen.arrow(foot, foot + way * 52, {colour, 2});
  canvas.labels.bare(foot + way * 63, name, colour, Font::bold, {0.5F, 0.5F});
}

bool draw_model(const Canvas& canvas, Regions& regions, Regions& working) {
  const Context& ui = canvas.ui;
  const std::optional<Plane> boundary = canvas.picture.boundary();
  if (!ui.has_model()) {
    if (boundary) draw_outdated_plane(canvas, *boundary);
    if (ui.scene().data->empty() && canvas.picture.whole()) canvas.captions.model = phrase("Click to add a point");
  } else if (boundary) {
    const Snapshot& now = ui.run()->metrics().snapshot;
    draw_plane(canvas, now, canvas.trace(on_its_way(now, canvas.arrived)).value_or(*boundary));
  } else if (const auto& slice = canvas.picture.slice()) {
    return draw_curved(canvas, *slice, regions, working);
  }
  return false;
}

void draw_comparisons(const Canvas& canvas, ComparedRegions& regions) {
  const Context& ui = canvas.ui;
  const std::optional<Slice>& slice = canvas.picture.slice();
  if (slice && ui.bench.pinned() != nullptr && !ui.screen.side_by_side) draw_pinned(canvas, regions);
  const Stroke stroke{palette().comparison, 2.5F, 10};
  if (const Model* optimum = optimum_of(ui);
      slice && optimum != nullptr && draw_boundary(canvas, ui, *optimum, regions.optimum, stroke)) {
    canvas.legend.add("optimum", Sample::line, stroke, "exact optimum",
                      "The soft-margin SVM with the same C. It has the least objective, which Pegasos nears.");
  }
  if (!canvas.picture.whole() || weighs_each_class(ui)) return;
  const bool compares = ui.screen.plot().layers.other && !has_formulas(ui) && !nears_optimum(ui);
  if (const auto& svm = ui.analysis().linear().svm; compares && !ui.learner().maximises_margin && svm) {
    draw_line(canvas, canvas.trace(svm->plane), stroke);
    canvas.legend.add(
        "other", Sample::line, stroke, "hard-margin SVM",
        is_scaled(ui) ? "The line with the widest margin after scaling." : "The line with the widest margin.");
  }
  const bool beside_svm = compares && ui.learner().maximises_margin && ui.bench.is_open(RunId::reference);
  if (const Run* other = beside_svm ? ui.bench.player(RunId::reference).run() : nullptr;
      other != nullptr && other->progress().stop != Stop::running) {
    draw_line(canvas, canvas.picture.trace(*other->model().plane(), {}), stroke);
    const bool converged = other->progress().stop == Stop::converged;
    canvas.legend.add("other", Sample::line, stroke, converged ? "perceptron" : "perceptron (not converged)",
                      is_scaled(ui)
                          ? "Where the primal perceptron ends on the same points: cyclic, from zero, and unscaled."
                          : "Where the primal perceptron ends on the same points: cyclic, from zero.");
  }
  if (ui.screen.panels.hand_line && ui.train().features() == 2) draw_hand_line(canvas, *ui.screen.panels.hand_line);
}

}  // namespace novikoff::ui
