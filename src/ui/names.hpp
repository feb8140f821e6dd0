#pragma once

#include "ui/kit/fonts.hpp"
#include "workbench/document/scene.hpp"

/// The user's names for features and classes, made fit to draw.
namespace novikoff::ui {

/// On one line, and ending in an ellipsis if it is wider than this. An infinite width needs no fonts.
std::string fitted_name(std::string_view name, float width, Font face = Font::small);

/// x⁽¹⁾ for the first.
std::string feature_symbol(std::size_t feature);
/// Its name, or else its symbol.
std::string feature_name(const Schema& schema, std::size_t feature, float width, Font face = Font::small);
/// Of what the learner trains on: a feature, or with a feature map its formula.
std::string dimension_name(const Scene& scene, std::size_t dimension, float width);
/// “y = +1”, and then the class's name if it has one.
std::string class_name(const Schema& schema, int label, float width);
/// The class's own name, or +1 or −1 if it has none.
std::string class_label(const Scene& scene, std::size_t of_class, float width);
/// For where a number alone would be misread: “class 2” for “2”, and any other name as it is.
std::string as_class(const std::string& name);
/// “versicolor against setosa”, or “setosa against the rest”. The width is that of each name.
std::string problem_name(const Scene& scene, const BinaryProblem& problem, float width);
/// “standardised”, “centred”, or nothing.
const char* rescaled_as(const Schema& schema);

}  // namespace novikoff::ui
