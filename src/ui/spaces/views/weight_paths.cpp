#include "ui/spaces/views/weight_paths.hpp"

#include "ui/plot/class_scores.hpp"
#include "ui/plot/classes.hpp"
#include "ui/plot/motion.hpp"
#include "ui/plot/pinned_label.hpp"

namespace novikoff::ui {
namespace {

using Kind = Primitive::Kind;
using Sample = Legend::Sample;

constexpr std::size_t most_arrows = 30, most_counts = 6;

std::span<const StepRow> latest_rows(const Run& run) {
  return run.recent_steps().last(std::min(run.recent_steps().size(), most_arrows + 1));
}

/// One for each class, or else the only one.
std::span<const Plane> planes_in(const auto& step) {
  return step.planes.empty() ? std::span(&step.plane, 1) : std::span(step.planes);
}

/// Every sampled step, as a dot. They are joined if none is skipped.
void add_faint_path(const Stage& stage, std::size_t which, Colour colour) {
  const Curve& curve = stage.ui.run()->curve();
  Diagram& diagram = stage.diagram;
  std::optional<Vec3> last;
  for (const Curve::Sample& sample : curve.samples()) {
    const Vec3 at = augmented(stage.ui, planes_in(sample)[which]);
    if (at == last) continue;
    if (diagram.box.holds(at)) diagram.mark(Kind::dot, "visited", at, {faded(colour, 0.3F)}, 2);
    if (last && curve.stride() == 1) diagram.segment("whole-path", *last, at, {faded(colour, 0.2F), 1});
    last = at;
  }
}

/// Null for a learner whose step is not a simple multiple of y·x̂.
const char* update_pattern(const Context& ui) {
  if (nears_optimum(ui)) return "+{}{}/(λt)";
  if (ui.learner().theorem == Theorem::passive_aggressive) return "+τ{}{}";
  return ui.learner().theorem == Theorem::none ? nullptr : "+η{}{}";
}

/// Pegasos first shrinks w, and not b, by 1 − 1/t. Gives where that leaves ŵ.
Vec3 add_shrinking(const Stage& stage, const Plane& before, std::uint64_t t) {
  Plane shrunk = before.scaled(1 - 1 / static_cast<double>(t));
  shrunk.b = before.b;
  const Stroke stroke{palette().accent, 2.5F};
  const Vec3 from = augmented(stage.ui, before);
  const Vec3 to = augmented(stage.ui, shrunk);
  stage.diagram.arrow("shrink", from, from + (to - from) * stage.arrived, stroke);
  stage.diagram.legend.add("space.shrink", Sample::line, stroke, "w shrinks", "At step t, w is multiplied by 1 − 1/t.");
  return to;
}

void add_latest_update(const Stage& stage, const StepRow& before, const StepRow& row, Colour colour) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  const Vec3 old = augmented(ui, before.plane);
  const Vec3 shrunk = nears_optimum(ui) ? add_shrinking(stage, before.plane, row.progress.steps) : old;
  const Vec3 from = old + (shrunk - old) * stage.arrived;
  const Vec3 update = (augmented(ui, row.plane) - shrunk) * stage.arrived;
  const std::optional<std::size_t> point = row.point();
  if (nears_optimum(ui) && row.factor == 0) return;
  Primitive& arrow = diagram.arrow("update", from, from + update, {colour, 3});
  if (!point) return;  // a direct solution is no one point's step
  arrow.point = ui.analysis().scene_index(*point);
  const char* pattern = update_pattern(ui);
  if (pattern == nullptr) return;
  diagram.arrow("before", {}, old, {palette().muted, 1.5F, 4});
  diagram.note("update", from + update * 0.5, phrase(pattern, ui.named("y", *point), ui.named("x̂", *point)), colour);
}

void add_class_updates(const Stage& stage, std::size_t of_class) {
  const Context& ui = stage.ui;
  const std::span<const StepRow> rows = latest_rows(*ui.run());
  const Colour colour = class_colour(of_class);
  for (std::size_t k = 1; k < rows.size(); ++k) {
    const std::size_t i = *rows[k].point();
    const bool gains = ui.train().class_of(i) == of_class;
    if (!gains && rows[k].rival != of_class) continue;
    const bool latest = k + 1 == rows.size();
    const Vec3 from = augmented(ui, rows[k - 1].planes[of_class]);
    const Vec3 update = (augmented(ui, rows[k].planes[of_class]) - from) * (latest ? stage.arrived : 1);
    stage.diagram.arrow("update", from, from + update, {faded(colour, latest ? 1 : 0.5F), latest ? 3 : 1.5F}).point =
        ui.analysis().scene_index(i);
    if (latest) {
      stage.diagram.note(gains ? "gain" : "loss", from + update * 0.5,
                         phrase(gains ? "+η{}" : "−η{}", ui.named("x̂", i)), colour);
    }
  }
}

}  // namespace

/// Pegasos's first steps dwarf all that follows, so its past is left behind.
void include_path(const Context& ui, const Context& run, Box& box) {
  const auto include = [&](const auto& step) {
    for (const Plane& plane : planes_in(step)) box.include(augmented(ui, plane));
  };
  const Run& own = *run.run();
  const bool closes_in = nears_optimum(run);
  for (const Curve::Sample& sample : own.curve().samples()) {
    if (!closes_in || sample.step >= own.progress().steps) include(sample);
  }
  for (const StepRow& row : closes_in ? latest_rows(own) : own.recent_steps()) include(row);
  include(Curve::Sample::of(own.metrics()));
  if (const Model* optimum = optimum_of(run)) box.include(augmented(ui, *optimum->plane()));
}

void add_weight_path(const Stage& stage) {
  const Context& ui = stage.ui;
  add_faint_path(stage, 0, palette().text);
  const std::span<const StepRow> rows = latest_rows(*ui.run());
  for (std::size_t k = 1; k < rows.size(); ++k) {
    const std::optional<std::size_t> point = rows[k].point();
    const bool pulled = point && ui.learner().online() && (!nears_optimum(ui) || rows[k].factor != 0);
    const Colour colour = pulled ? class_colour(ui.train().class_of(*point)) : palette().muted;
    if (k + 1 == rows.size()) {
      add_latest_update(stage, rows[k - 1], rows[k], colour);
      continue;
    }
    Primitive& arrow = stage.diagram.arrow("update", augmented(ui, rows[k - 1].plane), augmented(ui, rows[k].plane),
                                           {faded(colour, 0.55F), 1.5F});
    if (point) arrow.point = ui.analysis().scene_index(*point);
  }
}

void add_class_paths(const Stage& stage) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  const ClassWeights& weights = ui.run()->metrics().snapshot.classes;
  for (const std::size_t c : competing_classes(ui.analysis())) {
    const Colour colour = class_colour(c);
    const Vec3 tip = augmented(ui, on_its_way(weights.before[c], weights.after[c], stage.arrived));
    add_faint_path(stage, c, colour);
    diagram.note(widget_name("weights.{}", c), tip, phrase("ŵ of {}", class_text(ui, c, 100)), colour);
    add_class_updates(stage, c);
    diagram.line("weights", {}, tip, {colour, 1.5F, 4}).of_model = true;
    diagram.mark(Kind::marker, "class", tip, {colour}, 7).marker = marker_of_class(c);
  }
  add_classes(ui, diagram.legend, "space.", 120, Listed::all_classes);
  stage.add_remark(phrase("What one class gains another loses, so the weights sum to 0."));
}

void add_voters(const Stage& stage, const Model& model) {
  Diagram& diagram = stage.diagram;
  if (stage.memory.vote != model) {
    stage.memory.vote = model;
    stage.memory.voters = longest_lived(*model.vote());
  }
  const std::vector<Voter>& voters = stage.memory.voters;
  const Colour colour = faded(palette().accent, 0.3F);
  for (std::size_t k = 0; k < voters.size(); ++k) {
    const Vec3 at = augmented(stage.ui, voters[k].plane);
    const float share = static_cast<float>(voters[k].count) / static_cast<float>(voters.front().count);
    diagram.mark(Kind::dot, "voter", at, {colour}, 15 * std::sqrt(share));
    if (k < most_counts)
      diagram.note(widget_name("count.{}", k), at, phrase("c = {}", voters[k].count), palette().accent);
  }
  diagram.legend.add("space.voter", Sample::disc, {colour}, "area ∝ votes c",
                     "Each set of weights votes once for every visit that it lasted.");
  if (model.vote()->size >= most_voters)
    stage.add_remark(phrase("Only the {} longest-lived voters are counted here.", most_voters));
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

void add_pinned_path(const Stage& stage, const Run& run) {
  const std::span<const StepRow> rows = run.recent_steps();
  const Stroke stroke{faded(palette().pinned, 0.6F), 4};
  const Curve::Sample now = Curve::Sample::of(run.metrics());
  for (std::size_t c = 0; c < planes_in(now).size(); ++c) {
    for (std::size_t k = 1; k < rows.size(); ++k) {
      stage.diagram.segment("pinned", augmented(stage.ui, planes_in(rows[k - 1])[c]),
                            augmented(stage.ui, planes_in(rows[k])[c]), stroke);
    }
    stage.diagram.mark(Kind::dot, "pinned", augmented(stage.ui, planes_in(now)[c]), {palette().pinned}, 5);
  }
  stage.diagram.legend.add("space.pinned", Sample::line, stroke, pinned_label(stage.ui));
}

}  // namespace novikoff::ui
