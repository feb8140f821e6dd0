#include "workbench/export/step_figures.hpp"

#include "core/model/losses.hpp"

namespace novikoff {
namespace {

using Update = StepFigure::Update;

constexpr StepFigure functional_margin{"functional_margin", "y·f(x)", R"($y f(x)$)", "Before the update",
                                       [](const Update& update) { return update.functional_margin; }};

constexpr std::array of_margin_perceptron{
    functional_margin, StepFigure{"mistake", "mistake", "mistake", "An update is a mistake only if y·f(x) ≤ 0.",
                                  [](const Update& update) { return zero_one_loss(update.functional_margin); }, true}};

constexpr std::array of_passive_aggressive{
    StepFigure{"loss", "ℓ", R"($\ell$)", "The hinge loss, ℓ = 1 − y·f(x). A mistake has ℓ ≥ 1.",
               [](const Update& update) { return hinge_loss(update.functional_margin); }},
    StepFigure{"tau", "τ", R"($\tau$)", "The step size, τ = min(C, ℓ/‖x̂‖²)",
               [](const Update& update) { return update.step_size; }}};

constexpr std::array of_pegasos{functional_margin, StepFigure{"step_size", "1/(λt)", R"($1/(\lambda t)$)",
                                                              "The step size. It falls as t, the step's number, grows.",
                                                              [](const Update& update) { return update.step_size; }}};

}  // namespace

double StepFigure::in(const StepRow& row, const Dataset& train, const Training& training) const {
  const auto* visit = std::get_if<Visit>(&row.step);
  if (visit == nullptr) return std::numeric_limits<double>::quiet_NaN();
  // Pegasos has a step size even where the point does not pull, and its factor is 0.
  const double step_size =
      training.algorithm == Algorithm::pegasos
          ? training.smo.penalty * static_cast<double>(train.size()) / static_cast<double>(row.progress.steps)
          : std::abs(row.factor);
  return of({train.label(visit->point) * visit->score, step_size});
}

std::span<const StepFigure> step_figures(const Training& training) {
  switch (training.algorithm) {
    case Algorithm::margin_perceptron: return of_margin_perceptron;
    case Algorithm::passive_aggressive: return of_passive_aggressive;
    case Algorithm::pegasos: return of_pegasos;
    default: return {};
  }
}

}  // namespace novikoff
