#include "ui/plot/classes.hpp"

#include <algorithm>

#include "ui/kit/glossary.hpp"
#include "ui/names.hpp"

namespace novikoff::ui {

Colour point_colour(const Context& ui, std::size_t of_class) {
  const Colour colour = class_colour(of_class);
  return ui.analysis().problem().involves(of_class) ? colour : faded(colour, 0.55F);
}

std::string class_text(const Context& ui, std::size_t of_class, float width) {
  if (ui.scene().data->many_classes()) return class_label(ui.scene(), of_class, width);
  return label_text(of_class > 0 ? 1 : -1);
}

std::optional<std::size_t> class_of(const Classifier& classifier, Point x) {
  const Decision decision = classifier.decide(x);
  if (std::ranges::any_of(decision.scores, [](double score) { return std::isnan(score); })) return std::nullopt;
  return decision.predicted;
}

std::shared_ptr<const Classifier> classifier_of(const Context& ui) {
  if (weighs_each_class(ui))
    return ui.has_model() && !ui.analysis().problems().empty() ? ui.run()->classifier() : nullptr;
  return ui.practising() || ui.run_id != RunId::main ? nullptr : ui.bench.classifier();
}

std::optional<std::size_t> predicted_class(const Context& ui, Point x) {
  if (!ui.scene().data->many_classes()) {
    const double score = ui.has_model() ? ui.score(x) : std::nan("");
    if (std::isnan(score)) return std::nullopt;
    return sign(score) > 0 ? 1 : 0;
  }
  const auto classifier = classifier_of(ui);
  return classifier ? class_of(*classifier, x) : std::nullopt;
}

namespace {

/// For the multi-class perceptron, where no class is a side.
void add_competing_classes(const Context& ui, Legend& legend, const char* prefix, float width) {
  const bool each = colours_every_class(ui);
  for (std::size_t c = 0; c < ui.scene().data->classes(); ++c) {
    if (!each && c != ui.analysis().problem().positive) continue;
    legend.add_marker(widget_name("{}class.{}", prefix, c), marker_of_class(c), class_colour(c),
                      as_class(class_label(ui.scene(), c, std::min(width, 120.0F))), {});
  }
  if (!each)
    legend.add_marker(widget_name("{}others", prefix), Marker::triangle, palette().negative, "other classes", {});
}

}  // namespace

void add_classes(const Context& ui, Legend& legend, const char* prefix, float width, Listed listed) {
  const Scene& scene = ui.scene();
  const BinaryProblem& problem = ui.analysis().problem();
  const auto add_side = [&](const char* name, int label, Text words) {
    legend.add_marker(widget_name("{}{}", prefix, name), marker_of_label(label), palette().of_class(label), words,
                      meaning_of("y"));
  };
  if (!scene.data->many_classes()) {
    add_side("positive", 1, class_name(*scene.schema, 1, width));
    add_side("negative", -1, class_name(*scene.schema, -1, width));
    return;
  }
  if (weighs_each_class(ui)) {
    add_competing_classes(ui, legend, prefix, width);
    return;
  }
  const bool each = colours_every_class(ui);
  for (std::size_t c = 0; c < scene.data->classes(); ++c) {
    const bool named_side = c == problem.positive || c == problem.negative;
    if (!named_side && (!each || (listed == Listed::problem && !problem.involves(c)))) continue;
    const std::string name = as_class(class_label(scene, c, std::min(width, 120.0F)));
    legend.add_marker(widget_name("{}class.{}", prefix, c), marker_of_class(c), point_colour(ui, c),
                      named_side ? phrase("y = {}: {}", label_text(c == problem.positive ? 1 : -1), name) : name,
                      problem.involves(c) ? "It is in the binary problem on show."
                                          : "It is faded, since it has no part in the binary problem on show.");
  }
  if (each) return;
  if (!problem.negative) {
    add_side("negative", -1, phrase("y = {}: the rest", label_text(-1)));
  } else if (listed == Listed::all_classes) {
    legend.add_marker(widget_name("{}others", prefix), Marker::dot, palette().of(Marker::dot), "other classes", {});
  }
}

}  // namespace novikoff::ui
