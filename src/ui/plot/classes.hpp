#pragma once

#include "ui/plot/model_form.hpp"
#include "ui/plot/paint/legend.hpp"

/// How every picture shows a scene's classes.
namespace novikoff::ui {

/// There are more than two, and few enough for each to have its own marker.
inline bool colours_every_class(const Context& ui) {
  return ui.scene().data->many_classes() && ui.scene().data->classes() <= most_drawn_classes;
}

/// The plot has a region for each class, and not only one boundary's two sides.
inline bool has_class_regions(const Context& ui) { return colours_every_class(ui) || weighs_each_class(ui); }

/// Its colour, faded if it has no part in the binary problem on show.
Colour point_colour(const Context& ui, std::size_t of_class);
/// +1 or −1 of two classes, and its name among more.
std::string class_text(const Context& ui, std::size_t of_class, float width);
/// Empty where a formula has no value.
std::optional<std::size_t> class_of(const Classifier& classifier, Point x);
/// Among many classes: every problem at its end, or the multi-class perceptron at its cursor. Null if there is none.
std::shared_ptr<const Classifier> classifier_of(const Context& ui);
/// With two classes, by the model at the cursor, and with more by that classifier. Empty if there is no answer.
std::optional<std::size_t> predicted_class(const Context& ui, Point x);

enum class Listed : std::uint8_t { all_classes, problem };
/// The entries' names start with the prefix. `width` is the most for a class's name.
void add_classes(const Context& ui, Legend& legend, const char* prefix, float width, Listed listed);

}  // namespace novikoff::ui
