#include "ui/plot/layers/target_layer.hpp"

#include "core/experiments/disagreement.hpp"
#include "core/geometry/clipping.hpp"
#include "ui/plot/layers/layers.hpp"
#include "ui/plot/motion.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

Colour disagreement_colour() { return faded(palette().bad, 0.3F); }

std::vector<Place> places_of(const Polygon& polygon) {
  std::vector<Place> places;
  for (const auto& [x, y] : polygon) places.push_back({x, y});
  return places;
}

std::string caption_of(const Target& target, const Disagreement& found) {
  std::string area =
      phrase(target.region.size() == 1 ? "Differs from the target on an area of {}: {}% of the square"
                                       : "Differs from the target on an area of {}: {}% of the rectangles",
             found.area, 100 * found.share);
  if (!found.error || target.noise == 0) return area;
  return phrase("{}. With the noise, it is wrong on {}% of new points", area, 100 * *found.error);
}

/// The figures are those of the step's end, while the shade moves with the line.
void shade_exactly(const Canvas& canvas, const Target& target, const Plane& line) {
  const Plane moving = canvas.trace(on_its_way(canvas.ui.run()->metrics().snapshot, canvas.arrived)).value_or(line);
  for (const Polygon& wedge : Disagreement::of(target, moving).polygons)
    canvas.paint.fill(places_of(wedge), disagreement_colour());
  canvas.captions.target = caption_of(target, Disagreement::of(target, line));
}

void shade_from_grid(const Canvas& canvas, const Target& target, const Regions& regions) {
  for (const Polygon& part : target.region) {
    const std::vector<Place> rim = places_of(part);
    regions.for_each_piece([&](int label, std::span<const ImVec2> pixels) {
      std::vector<Place> piece;
      for (const ImVec2 pixel : pixels) piece.push_back(canvas.view.to_data(pixel));
      piece = clipped(piece, [&](Place p) { return -label * target.line.score(std::array{p.x, p.y}); });
      for (std::size_t k = 0; k < rim.size(); ++k) {
        const Place edge = rim[(k + 1) % rim.size()] - rim[k];
        piece = clipped(piece, [&](Place p) { return edge.x * (p.y - rim[k].y) - edge.y * (p.x - rim[k].x); });
      }
      canvas.paint.fill(piece, disagreement_colour());
    });
  }
  canvas.captions.target = phrase("For this model, the difference from the target is shaded from a grid");
}

}  // namespace

bool has_target(const Context& ui) {
  // The shape alone decides, and a large recipe's own line is slow to find.
  return ui.scene().recipe && target_of({.shape = ui.scene().recipe->shape});
}

const Target* KnownTarget::shown(const Context& ui) {
  if (!ui.screen.plot().layers.target || ui.practising()) return nullptr;
  if (std::exchange(recipe_, ui.scene().recipe) != ui.scene().recipe) target_ = recipe_.and_then(target_of);
  return target_ ? &*target_ : nullptr;
}

std::vector<Place> KnownTarget::corners(const Context& ui) {
  std::vector<Place> all;
  if (const Target* target = shown(ui)) {
    for (const Polygon& part : target->region) all.append_range(places_of(part));
  }
  return all;
}

[[gnu::noinline]] void draw_known_target(const Canvas& canvas, const Target& target, const Regions* curved) {
  const Context& ui = canvas.ui;
  const Stroke rim{palette().muted, 1.3F};
  const Stroke stroke{palette().good, 2.5F};
  const std::optional<Plane> line =
      ui.has_model() && !ui.before_first_step() ? plane_in_x(ui.run()->model(), ui.feature_map()) : std::nullopt;
  if (line && std::isfinite(norm(line->augmented()))) {
    shade_exactly(canvas, target, *line);
  } else if (curved != nullptr) {
    shade_from_grid(canvas, target, *curved);
  }
  for (const Polygon& part : target.region) canvas.paint.polygon(places_of(part), 0, rim);
  canvas.paint.line(target.line, stroke);
  canvas.legend.add(
      "target", Sample::line, stroke, "target",
      "The line that labelled the points, before any noise. The outline shows where they are drawn from.");
  if (canvas.captions.target.empty()) return;
  canvas.legend.add("disagreement", Sample::area, {disagreement_colour()}, "differs from it",
                    target.uniform ? "New points are spread evenly within the outline, so without noise this share of "
                                     "them is classified wrongly."
                                   : "The points are not spread evenly within the outline, so this share is not the "
                                     "chance of an error.");
}

}  // namespace novikoff::ui
