#include "theorem_value.hpp"

#include "core/bounds/analysis.hpp"
#include "core/learn/train.hpp"
#include "core/numeric/slices.hpp"

namespace novikoff::bindings {
namespace {

const char* formula_of(const Training& training, const Guarantee& promised, BoundForm form) {
  const Theorem theorem = training.learner().theorem;
  if (theorem == Theorem::margin) return "(R² + 2θ/η)/γ²";
  if (theorem == Theorem::multiclass) return "2(R/γ)²";
  if (theorem == Theorem::passive_aggressive && promised.counted == Guarantee::Counted::mistakes)
    return "max(R², 1/C)/γ²";
  return form == BoundForm::any_start ? "the larger root k of (u·ŵ₀ + kηγ)² = ‖ŵ₀‖² + kη²R²" : "(R/γ)²";
}

val with_guarantee(const val& result, const BoundAnalysis& analysis, const Training& training, const Snapshot& end) {
  const Guarantee promised = *analysis.guarantee(training);
  const MistakeBound& bound = *analysis.separation().bound;
  if (promised.least_margin) with(result, {{"leastMargin", *promised.least_margin}});
  if (const KeslerSeparation* kesler = analysis.kesler()) {
    with(result, {{"separators", list_of(kesler->separators, [](const Plane& each) { return value_of(each); })}});
  } else if (training.kernel_in_use().linear()) {
    with(result, {{"separator", value_of(bound.separator)}});
  }
  return with(result, {{"separable", true},
                       {"counted", name_among(counted_names, promised.counted)},
                       {"count", promised.count_in(end)},
                       {"limit", promised.limit},
                       {"formula", formula_of(training, promised, analysis.form(training))},
                       {"radius", bound.radius.length},
                       {"gamma", bound.gamma},
                       {"exact", bound.exact}});
}

val witness_value(const BoundAnalysis& analysis) {
  const Witness& found = *analysis.separation().witness;
  const KeslerSeparation* kesler = analysis.kesler();
  if (kesler == nullptr) return value_of(found);
  const auto constraint_value = [](const KeslerSeparation::Constraint& each) {
    return object({{"point", each.point}, {"rival", each.rival}, {"weight", each.weight}});
  };
  const char* message = found.undecided
                            ? "Undecided: no weights get every point right by more than rounding error."
                            : "Not separable: no weights put every point's own class ahead of all the others.";
  return with(value_of(found), {{"message", message}, {"constraints", list_of(kesler->constraints, constraint_value)}});
}

Task<> add_optimum(val result, SharedData points, Training pegasos) {
  if (!points->has_both_classes()) co_return;
  TrainingJob job(points, as_soft_margin(pegasos));
  co_await in_slices([&](Budget& budget) { return job.advance(budget); });
  const Trained best = job.result();
  if (best.end.progress.stop == Stop::converged && best.kkt) with(result, {{"optimum", best.kkt->primal}});
}

}  // namespace

Task<val> theorem_of(SharedData points, Training training, Snapshot end) {
  const Learner& learner = training.learner();
  const val result = object({{"name", theorem_name(learner.theorem)}});
  if (training.algorithm == Algorithm::pegasos) co_await add_optimum(result, points, training);
  if (learner.theorem == Theorem::none) co_return with(result, {{"reason", learner.why_no_theorem}});

  BoundAnalysis analysis(points, training, {.linear_too = false, .soft_bound = false});
  co_await in_slices([&](Budget& budget) { return analysis.advance(budget); });
  if (analysis.separation().bound) co_return with_guarantee(result, analysis, training, end);
  if (analysis.separation().witness)
    co_return with(result, {{"separable", false}, {"witness", witness_value(analysis)}});
  co_return with(result,
                 {{"reason", analysis.form(training) == BoundForm::needs_points
                                 ? "The theorem needs points of two classes or more."
                                 : "γ cannot be worked out: the problem is too large, or its kernel overflows."}});
}

}  // namespace novikoff::bindings
