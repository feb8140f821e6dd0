#pragma once

#include "core/margin/active_set/working_set.hpp"
#include "core/margin/certificate/refinement.hpp"

namespace novikoff {

template <class Real>
BigFloat exact(const Real& value) {
  return BigFloat(value).with_precision(0);
}

/// A `Refinement::Solve`, by the search's own factorisation.
template <class Real, class Solver>
Task<bool> solve_roughly(const Solver& solver, const Arithmetic<Real>& arithmetic, std::vector<BigFloat>& x) {
  typename Solver::Column column(x.size());
  std::ranges::transform(x, column.data(), [&](const BigFloat& value) { return arithmetic.from(value); });
  co_await solver.solve_normal(column);
  if (!std::ranges::all_of(column, [](const Real& value) { return is_finite(value); })) co_return false;
  std::ranges::transform(column, x.begin(), exact<Real>);
  co_return true;
}

/// One attempt, in one arithmetic: find the active constraints of `guide`, then refine their multipliers and check them
/// on `problem`. The hints become its active points. `result` is left alone if the numbers left the arithmetic's range.
template <class Real>
Task<> attempt(const MarginProblem& problem, const MarginProblem& guide, Arithmetic<Real> arithmetic, Indices& hints,
               MarginCertificate& result) {
  WorkingSet<Real> search(guide, arithmetic, hints);
  const bool overlap = co_await search.run() == SearchState::infeasible;
  hints.clear();
  for (const auto& active : search.solver().active()) hints.append_range(std::span(active.tag).first(problem.groups()));

  std::vector<Refinement::Constraint> constraints;
  for (const auto& active : search.solver().active()) {
    if (!is_finite(active.multiplier)) co_return;
    constraints.push_back({active.tag, exact(active.multiplier)});
  }
  const auto solve = [&](std::vector<BigFloat>& x) { return solve_roughly(search.solver(), arithmetic, x); };
  Refinement refinement(problem, std::move(constraints), overlap, -exact(arithmetic.rounding).magnitude(), solve);
  result = co_await refinement.run();
}

}  // namespace novikoff
