#pragma once

#include <optional>

#include "core/model/plane.hpp"
#include "ui/kit/language.hpp"

/// What the arithmetic of every learner is written with.
namespace novikoff::ui {

/// One labelled line of the step card.
void step_line(std::string_view name, Text label, const std::string& words, Text help = {});
/// Adds "+ 2×…" or "− 2×…" to a sum.
void append_term(std::string& sum, double coefficient, int digits, const std::string& rest);
/// before + η×c = after, or before + η = after with no factor c.
std::string increment(double before, double rate, std::optional<double> factor, double after);
/// (3, 3) + 1×(−1)×(1, 1) = (2, 2)
std::string weight_update(const Vector& before, double rate, double factor, Point x, const Vector& after);

}  // namespace novikoff::ui
