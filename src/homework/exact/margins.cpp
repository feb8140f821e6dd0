#include "homework/exact/margins.hpp"

#include <algorithm>

#include "homework/exact/dual_solver.hpp"
#include "homework/exact/paper_run.hpp"

namespace novikoff::homework {
namespace {

Result<void> needs_both_classes(const Problem& problem) {
  if (problem.data()->has_both_classes()) return {};
  return fail(ErrorCode::data, "A margin needs points of both classes, 1 and -1.");
}

/// With a bias, Σ weight·y = 0, so each class has half of the weight.
ExactWitness witness_of(const Rationals& weights, bool bias) {
  return {scaled((bias ? 2 : 1) / sum(weights), weights), !bias};
}

Indices support_in_doubles(const Problem& problem) {
  if (!problem.linear() || problem.penalty()) return {};
  const auto svm = separate(problem.training().feature_map.applied(problem.data()), {.svm_only = true}).svm;
  return svm ? svm->support : Indices{};
}

ExactSvm svm_of(const Problem& problem, const DualSolution& found) {
  if (!found.bounded) return {.witness = witness_of(found.alpha, true)};
  const auto [least, most] = BiasRange::of(problem, found.alpha);
  ExactSvm svm{.alpha = found.alpha, .w = problem.weights(found.alpha), .least_b = *least, .most_b = *most};
  svm.b = (*least + *most) / 2;
  for (std::size_t i = 0; i < problem.size(); ++i) {
    svm.margins.push_back(found.margins[i] + problem.y(i) * (svm.b - found.b));
    svm.total_slack += svm.slack(i);
  }
  svm.square_norm = dot(svm.alpha, svm.margins);  // b drops out, since Σαy = 0
  svm.objective = svm.square_norm / 2 + problem.penalty().value_or(0) * svm.total_slack;
  return svm;
}

}  // namespace

Rationals ExactWitness::shared_point(const Problem& problem) const {
  Rationals positive = weights;
  for (std::size_t i = 0; i < problem.size(); ++i) {
    if (problem.y(i) < 0) positive[i] = 0;
  }
  return problem.weights(positive);
}

BiasRange BiasRange::of(const Problem& problem, const Rationals& alpha) {
  const std::optional<Rational> penalty = problem.penalty();
  BiasRange range;
  for (std::size_t i = 0; i < problem.size(); ++i) {
    // This b puts the point on the margin. It may not be inside unless α = C, nor outside unless α = 0.
    const Rational b = problem.y(i) - problem.dual_sum(alpha, i);
    const bool not_inside = alpha[i] != penalty;
    const bool not_outside = alpha[i].sign() > 0;
    if (problem.y(i) > 0 ? not_inside : not_outside) range.least = std::max(range.least.value_or(b), b);
    if (problem.y(i) > 0 ? not_outside : not_inside) range.most = std::min(range.most.value_or(b), b);
  }
  return range;
}

Result<ExactSvm> ExactSvm::of(const Problem& problem, Indices support) {
  return needs_both_classes(problem)
      .and_then([&] {
        if (support.empty()) support = support_in_doubles(problem);
        return solve_dual({.problem = problem, .penalty = problem.penalty()}, support);
      })
      .transform([&](const DualSolution& found) { return svm_of(problem, found); });
}

Result<ExactSvm> ExactSvm::beside(const Problem& problem, double penalty) {
  const Training svm{.algorithm = Algorithm::smo,
                     .smo = {.penalty = penalty},
                     .kernel = problem.training().kernel_in_use(),
                     .feature_map = problem.training().feature_map};
  return Problem::of(problem.data(), svm).and_then([](const Problem& own) { return of(own); });
}

Result<ExactBound> ExactBound::of(const Problem& problem, bool bias) {
  const DualProblem dual{.problem = problem, .free_bias = false, .offset = bias ? 1 : 0};
  return needs_both_classes(problem).and_then([&] { return solve_dual(dual); }).transform([&](DualSolution found) {
    ExactBound bound{.bias = bias};
    for (std::size_t i = 0; i < problem.size(); ++i) {
      if (dual.q(i, i) <= bound.radius_squared) continue;
      bound.radius_squared = dual.q(i, i);
      bound.farthest = i;
    }
    if (!found.bounded) {
      bound.witness = witness_of(found.alpha, bias);
      return bound;
    }
    bound.lambda = std::move(found.alpha);
    bound.margins = std::move(found.margins);
    bound.gamma_squared = 1 / sum(bound.lambda);  // ‖v‖² = Σ λᵢyᵢ v·x̂ᵢ = Σ λᵢ
    bound.v = augmented(problem.weights(bound.lambda), bias && problem.linear(), problem.balance(bound.lambda));
    return bound;
  });
}

Rational ExactBound::limit_for(const Problem& problem) const {
  const PaperRule rule = PaperRule::of(problem);
  if (rule.kind == Theorem::margin) return (radius_squared + 2 * rule.level / problem.rate()) / gamma_squared;
  return rule.penalty ? std::max(radius_squared, 1 / *rule.penalty) / gamma_squared : limit();
}

}  // namespace novikoff::homework
