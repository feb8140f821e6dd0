#include "ui/panels/class_arithmetic.hpp"

#include <algorithm>

#include "ui/kit/widgets.hpp"
#include "ui/names.hpp"
#include "ui/panels/arithmetic.hpp"
#include "ui/panels/sums.hpp"
#include "ui/run_facts.hpp"

namespace novikoff::ui {
namespace {

constexpr std::size_t most_classes = 4;
constexpr float name_width = 90;

std::string name_of_class(const Context& ui, std::size_t c) { return class_label(ui.scene(), c, name_width); }

/// Takes out the class that scores highest at x: the earliest, on a tie.
std::size_t take_best(Indices& classes, std::span<const Model> models, Point x) {
  const auto best = std::ranges::max_element(classes, {}, [&](std::size_t c) { return models[c].score(x); });
  const std::size_t found = *best;
  classes.erase(best);
  return found;
}

/// Adds the best-scoring of the other classes while there is room, and puts them all in their own order.
Indices with_best(Indices chosen, Indices others, std::span<const Model> models, Point x) {
  while (!others.empty() && chosen.size() < most_classes) chosen.push_back(take_best(others, models, x));
  std::ranges::sort(chosen);
  return chosen;
}

/// Wide enough for the longest of these names in this pattern.
float label_width(const Context& ui, const Indices& classes, const char* pattern) {
  float width = 54;
  for (const std::size_t c : classes) width = std::max(width, text_size(phrase(pattern, name_of_class(ui, c))).x + 8);
  return width;
}

void draw_scores(const Context& ui, const Indices& shown, std::span<const Model> models, Point x) {
  const float width = label_width(ui, shown, "{}");
  for (const std::size_t c : shown) {
    fact(widget_name("step.score.{}", c), name_of_class(ui, c), score_sum(ui, models[c], x, models[c].score(x)),
         "This class's score, ŵ·x̂. The largest score wins.", width);
  }
}

std::string verdict_on(const Visit& visit, double own, double rival, const std::string& rival_name) {
  const int digits = digits_to_tell(own, rival);
  return phrase(visit.mistake ? "{}, and {} ≤ {}: a mistake" : "{}, and {} > {}: nothing changes", rival_name,
                number(own, digits), number(rival, digits));
}

}  // namespace

Vector weights_with_bias(const Context& ui, const Plane& plane) {
  return ui.training().bias_in_use() ? plane.augmented() : plane.w;
}

[[gnu::noinline]] void explain_class_visit(const Context& ui, const Snapshot& now, const Visit& visit, bool updated) {
  const Point x = ui.train().point(visit.point);
  const Vector augmented = weights_with_bias(ui, {Vector(std::from_range, x), 1});
  const std::size_t own = ui.train().class_of(visit.point);
  const std::span<const Model> models = updated ? now.classes.before : now.classes.after;
  Indices others = competing_classes(ui.analysis());
  const std::size_t competing = others.size();
  std::erase(others, own);
  const std::size_t rival = updated ? now.classes.rival : take_best(others, models, x);
  std::erase(others, rival);

  step_line("step.point", ui.named("x̂", visit.point),
            phrase("{} of class {}", tuple(augmented), name_of_class(ui, own)),
            ui.training().bias_in_use() ? "The point as the learner gets it, followed by a 1 for the bias" : "");
  draw_scores(ui, with_best({own, rival}, others, models, x), models, x);
  if (competing > most_classes) note(phrase("Of {} classes, the rest score no higher than the rival.", competing));
  step_line("step.verdict", "Rival",
            verdict_on(visit, models[own].score(x), models[rival].score(x), name_of_class(ui, rival)),
            phrase("{} {}",
                   "The rival is the best-scoring wrong class: the earliest, on a tie. The point's own score must be "
                   "above the rival's.",
                   ui.learner().rule->when));
  if (!updated) return;
  const float width = label_width(ui, {own, rival}, "ŵ {} ←");
  for (const std::size_t c : {own, rival}) {
    fact(c == own ? "step.own" : "step.rival", phrase("ŵ {} ←", name_of_class(ui, c)),
         weight_update(weights_with_bias(ui, *models[c].plane()), ui.training().rate_in_use(), c == own ? 1 : -1,
                       augmented, weights_with_bias(ui, *now.classes.after[c].plane())),
         ui.learner().rule->weights, width);
  }
}

[[gnu::noinline]] std::string class_scores_text(const Context& ui, const Snapshot& now, Point x) {
  const std::span<const Model> models = now.classes.after;
  std::string lines;
  for (const std::size_t c : with_best({}, competing_classes(ui.analysis()), models, x))
    lines += "\n" + phrase("{}: {}", name_of_class(ui, c), score_sum(ui, models[c], x, models[c].score(x)));
  return lines;
}

[[gnu::noinline]] void draw_class_weights(const Context& ui, const Snapshot& now) {
  Indices classes = competing_classes(ui.analysis());
  const std::size_t competing = classes.size();
  classes.resize(std::min(competing, most_classes));
  const float width = label_width(ui, classes, "{}");
  for (const std::size_t c : classes) {
    fact(widget_name("result.class.{}", c), name_of_class(ui, c), model_text(now.classes.after[c]),
         "Each class has its own weights, and the largest score wins.", width);
  }
  if (competing > most_classes) note(phrase("The exported model has the weights of all {} classes.", competing));
}

}  // namespace novikoff::ui
