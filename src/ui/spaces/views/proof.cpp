// (u·ŵ, ‖ŵ − (u·ŵ)u‖) keeps both of the proof's quantities, in any number of dimensions: u·ŵ is the first coordinate,
// and ‖ŵ‖ the distance from the origin.
#include "ui/spaces/spaces.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

Vec3 place_of(const ProofTerms& terms) {
  return {terms.along,
          std::sqrt(std::max(0.0, terms.length - terms.along)) * std::sqrt(std::max(0.0, terms.length + terms.along))};
}

Corners upper_half(Vec3 centre, double radius) {
  Corners corners = circle(centre, {0, 0, 1}, radius, 360);
  corners.resize(181);
  return corners;
}

void add_arc(Diagram& diagram, std::string_view name, const Corners& corners, const Stroke& stroke) {
  for (std::size_t k = 1; k < corners.size(); ++k) diagram.segment(name, corners[k - 1], corners[k], stroke);
}

void add_limits(Diagram& diagram, const Proof& proof, const ProofTerms& now) {
  const HalfSpace past_floor{{1, 0}, -now.floor};
  const Corners ceiling = upper_half({}, now.ceiling);
  const Stroke floor_stroke{palette().geometry, 2};
  const Stroke ceiling_stroke{palette().bad, 2};
  diagram.face("allowed", diagram.box.clip(clipped(ceiling, past_floor)), faded(palette().accent, 0.1F));
  diagram.outline("floor", diagram.box.section(past_floor), floor_stroke);
  add_arc(diagram, "ceiling", ceiling, ceiling_stroke);
  diagram.legend.add("space.floor", Sample::line, floor_stroke, phrase("floor {}", now.floor),
                     "ŵ is to the right of this line, which moves on with k.");
  diagram.legend.add("space.ceiling", Sample::line, ceiling_stroke, phrase("ceiling {}", now.ceiling),
                     "ŵ is inside this circle, which grows only with √k.");
  if (proof.form() != Proof::Form::zero_start && proof.form() != Proof::Form::kernel) return;
  // The line x = kηγ meets the circle x² + y² = kη²R² on a circle through the origin, whose diameter is ηR²/γ.
  const double radius = proof.floor(*proof.limit()) / 2;
  const Stroke stroke{faded(palette().text, 0.35F), 1};
  add_arc(diagram, "meeting", upper_half({radius, 0}, radius), stroke);
  diagram.note("end", {2 * radius, 0}, phrase("no room after k = {}", upper_limit(*proof.limit())), palette().muted);
  diagram.legend.add("space.meeting", Sample::line, stroke, "where they meet",
                     "It comes down to the axis at k = (R/γ)². Zoom out to see that.");
}

}  // namespace

void build_proof_plane(const Stage& stage) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  diagram.axes = {phrase("along u"), phrase("across u")};
  const std::optional<ProofLog>& log = ui.bench.laboratory().proof_log();
  std::optional<Box>& box = stage.memory.box;
  if (log) {
    const double reach = std::max(log->samples().back().ceiling, log->proof().ceiling(1));
    box = Box{{}, {reach, reach}};
    for (const ProofTerms& terms : log->samples()) box->include(place_of(terms));
  }
  std::ignore = stage.frame(padded(box.value_or(Box{}), 2, 0.07));
  if (!log || !ui.has_model()) return;

  const ProofTerms now = log->proof().at(ui.run()->timeline().cursor());
  add_limits(diagram, log->proof(), now);
  const std::vector<ProofTerms>& samples = log->samples();
  for (std::size_t k = 1; k < samples.size(); ++k) {
    const bool past = samples[k].step <= now.step;
    const Colour colour = past ? palette().accent : faded(palette().text, 0.2F);
    diagram.line("path", place_of(samples[k - 1]), place_of(samples[k]), {colour, past ? 1.8F : 1});
    diagram.mark(Primitive::Kind::dot, "path", place_of(samples[k]), {colour}, 2.5F);
  }
  if (samples.back().step >= samples.size())
    stage.add_remark(phrase("After step 128, the path joins steps about 3% apart."));
  diagram.arrow("weights", {}, place_of(now), {palette().text, 2.5F}).of_model = true;
  diagram.note("weights", place_of(now), "ŵ", palette().text);
  diagram.caption =
      phrase("k = {}:  {} ≤ u·ŵ = {} ≤ ‖ŵ‖ = {} ≤ {}", now.step, now.floor, now.along, now.length, now.ceiling);
  if (const auto* visit = std::get_if<Visit>(&ui.run()->metrics().snapshot.step)) {
    const int label = ui.train().label(visit->point);
    diagram.mark(Primitive::Kind::dot, "update", place_of(now), {palette().of_class(label)}, 5).point =
        ui.analysis().scene_index(visit->point);
  }
}

}  // namespace novikoff::ui
