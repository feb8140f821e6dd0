#pragma once

#include "core/features/monomials.hpp"
#include "ui/context.hpp"

/// The sums behind a step, written out in real numbers.
namespace novikoff::ui {

/// 3×1 + 3×1 + 1 = 7, or for a dual model its largest terms. `score` is the trainer's own result. It is no vote.
std::string score_sum(const Context& ui, const Model& model, Point x, double score);
/// = 2×(3, 3) − 5×(1, 1) = (1, 1): w as Σ αyx. The model has a plane.
std::string weight_sum(const Context& ui, const Model& model);
/// = y₁ − Σαy x·x₁ = 1 − 3 = −2: b from the support vector j.
std::string bias_sum(const Context& ui, const Model& model, std::size_t j);

/// w = (1, 1),  b = −3; or with a kernel, b alone; or the size of a vote.
std::string model_text(const Model& model);
/// 3x⁽¹⁾ + 3x⁽²⁾ + 1, as the textbook writes it; with a feature map, 3φ₁ + 3φ₂ + 1.
std::string linear_expression(const Context& ui, const Plane& plane);
/// x1²·x2, in the names that formulas use.
std::string monomial_text(const Context& ui, const Monomial& monomial);
/// The curve f(x) = 0 of a polynomial kernel, or of a few typed features. Empty for any other model.
std::string boundary_equation(const Context& ui, const Model& model);
/// The SVM's slack costs Cξ².
bool has_squared_hinge(const Context& ui);
/// An SVM's primal objective, as a formula.
const char* primal_formula(const Context& ui);
/// An SVM's 1/‖w‖.
double band_margin(const Run& run);

void explain_pair(const Context& ui, const Snapshot& now, const PairStep& pair);
void explain_single(const Context& ui, const SingleStep& step);
void explain_solution(const Context& ui, const DirectSolution& solution);
void explain_admission(const Context& ui, const Snapshot& now, const Admission& admission);

/// An SVM's Σα = ‖w‖² is infinite, and so what is worked out from α cannot be shown.
bool alpha_overflows(const Run& run);
void note_alpha_overflow();

}  // namespace novikoff::ui
