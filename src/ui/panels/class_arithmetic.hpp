#pragma once

#include "ui/context.hpp"

/// The multi-class perceptron's scores and weights, written out in real numbers.
namespace novikoff::ui {

/// `updated` if it is the latest step, and not a visit that changed nothing.
void explain_class_visit(const Context& ui, const Snapshot& now, const Visit& visit, bool updated);
/// A line for each of the classes that score highest at x, which has been through the feature map.
std::string class_scores_text(const Context& ui, const Snapshot& now, Point x);
void draw_class_weights(const Context& ui, const Snapshot& now);
/// (w, b), or w alone without a bias.
Vector weights_with_bias(const Context& ui, const Plane& plane);

}  // namespace novikoff::ui
