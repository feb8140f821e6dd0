// An active-set method in the manner of Cauwenberghs and Poggio (2001). One multiplier that breaks the KKT conditions
// moves at a time, and the free ones follow it so that their points stay on the margin. The objective falls with every
// move, and the free points stay affinely independent, so it ends and no system is singular.
#include "homework/exact/dual_solver.hpp"

#include <algorithm>

namespace novikoff::homework {
namespace {

/// Gaussian elimination. Each row ends in its right-hand side, and the matrix is not singular.
Rationals solve_system(std::vector<Rationals> rows, const Problem& problem) {
  const std::size_t size = rows.size();
  for (std::size_t k = 0; k < size; ++k) {
    std::size_t pivot = k;
    while (rows[pivot][k].sign() == 0) ++pivot;
    std::swap(rows[k], rows[pivot]);
    for (std::size_t r = k + 1; r < size; ++r) {
      const Rational factor = -rows[r][k] / rows[k][k];
      for (std::size_t j = k + 1; j <= size; ++j) rows[r][j] += factor * rows[k][j];
      problem.charge(size - k, rows[r][size]);
    }
  }
  Rationals solution(size);
  for (std::size_t k = size; k-- > 0;) solution[k] = (rows[k][size] - dot(solution, rows[k])) / rows[k][k];
  return solution;
}

/// Which way αᵢ has to move: up if its point is inside the margin, down if outside. 0 if it cannot, or need not.
int way_to_move(const DualProblem& dual, const Rational& alpha, const Rational& margin) {
  if (margin < 1) return alpha == dual.penalty ? 0 : 1;
  return margin > 1 && alpha.sign() > 0 ? -1 : 0;
}

class ActiveSet {
 public:
  explicit ActiveSet(const DualProblem& dual)
      : dual_(dual),
        problem_(dual.problem),
        now_{.alpha = Rationals(problem_.size()), .margins = Rationals(problem_.size())} {}

  /// Until none of these points breaks the conditions, or the work runs out.
  void optimise(const Indices& points) {
    while (now_.bounded && problem_.within_work_limit()) {
      std::optional<std::size_t> worst;
      Rational largest;
      for (const std::size_t i : points) {
        if (way_to_move(dual_, now_.alpha[i], now_.margins[i]) == 0) continue;
        if (const Rational gap = (now_.margins[i] - 1).abs(); gap > largest) {
          worst = i;
          largest = gap;
        }
      }
      if (!worst) return;
      settle(*worst);
    }
  }

  [[nodiscard]] const DualSolution& solution() const { return now_; }

 private:
  /// The rates at which α, b and the margins change as αⱼ moves.
  [[nodiscard]] DualSolution direction(std::size_t j, int way) const {
    const auto row_of = [&](const auto& entry, const Rational& of_bias) {
      Rationals row;
      for (const std::size_t k : free_) row.push_back(entry(k));
      if (dual_.free_bias) row.push_back(of_bias);
      row.push_back(-way * entry(j));
      return row;
    };
    std::vector<Rationals> rows;
    for (const std::size_t i : free_)
      rows.push_back(row_of([&](std::size_t k) { return dual_.q(i, k); }, problem_.y(i)));
    if (dual_.free_bias) rows.push_back(row_of([&](std::size_t k) { return Rational(problem_.y(k)); }, 0));
    const Rationals solved = solve_system(std::move(rows), problem_);

    DualSolution rates{.alpha = Rationals(problem_.size()), .b = dual_.free_bias ? solved.back() : 0};
    rates.alpha[j] = way;
    for (std::size_t k = 0; k < free_.size(); ++k) rates.alpha[free_[k]] = solved[k];
    for (std::size_t i = 0; i < problem_.size(); ++i) {
      Rational rate = way * dual_.q(i, j) + problem_.y(i) * rates.b;
      for (const std::size_t k : free_) rate += rates.alpha[k] * dual_.q(i, k);
      problem_.charge(free_.size() + 3, rate);
      rates.margins.push_back(rate);
    }
    return rates;
  }

  /// How far α can go at these rates before a multiplier meets 0 or C.
  [[nodiscard]] std::optional<Rational> room(const Rationals& rates) const {
    std::optional<Rational> least;
    for (std::size_t i = 0; i < rates.size(); ++i) {
      if (rates[i].sign() == 0 || (rates[i].sign() > 0 && !dual_.penalty)) continue;
      const Rational step = ((rates[i].sign() > 0 ? *dual_.penalty : 0) - now_.alpha[i]) / rates[i];
      if (!least || step < *least) least = step;
    }
    return least;
  }

  /// With no free multiplier, Σαy = 0 holds αⱼ still. Only b can bring its point to the margin.
  void shift_bias(std::size_t j) {
    const Rational shift = problem_.y(j) * (1 - now_.margins[j]);
    now_.b += shift;
    for (std::size_t i = 0; i < problem_.size(); ++i) now_.margins[i] += problem_.y(i) * shift;
  }

  /// Moves αⱼ until its point is on the margin, or it meets 0 or C.
  void settle(std::size_t j) {
    const int way = way_to_move(dual_, now_.alpha[j], now_.margins[j]);
    const auto at_limit = [&](std::size_t i) { return now_.alpha[i].sign() == 0 || now_.alpha[i] == dual_.penalty; };
    while (now_.margins[j] != 1 && problem_.within_work_limit()) {
      if (dual_.free_bias && free_.empty()) {
        shift_bias(j);
        break;
      }
      const DualSolution rates = direction(j, way);
      std::optional<Rational> step = room(rates.alpha);
      if (rates.margins[j].sign() != 0) {
        const Rational to_margin = (1 - now_.margins[j]) / rates.margins[j];
        step = step ? std::min(*step, to_margin) : to_margin;
      }
      if (!step) {
        now_ = {.bounded = false, .alpha = rates.alpha};
        return;
      }
      now_.alpha = plus_scaled(std::move(now_.alpha), *step, rates.alpha);
      now_.margins = plus_scaled(std::move(now_.margins), *step, rates.margins);
      now_.b += *step * rates.b;
      std::erase_if(free_, at_limit);
      if (step->sign() > 0 && at_limit(j)) return;
    }
    free_.push_back(j);
  }

  const DualProblem& dual_;
  const Problem& problem_;
  DualSolution now_;
  Indices free_;
};

/// The KKT conditions, from α and b alone; or, for a direction without end, that every score it gives is 0.
bool holds_at_every_point(const DualProblem& dual, const DualSolution& found) {
  const Problem& problem = dual.problem;
  const Rational balance = problem.balance(found.alpha);
  if (dual.free_bias && balance.sign() != 0) return false;
  for (std::size_t i = 0; i < problem.size(); ++i) {
    const Rational& alpha = found.alpha[i];
    const Rational margin = problem.y(i) * (problem.dual_sum(found.alpha, i) + dual.offset * balance + found.b);
    if (alpha.sign() < 0 || (dual.penalty && alpha > *dual.penalty)) return false;
    if (found.bounded ? margin != found.margins[i] || way_to_move(dual, alpha, margin) != 0 : margin.sign() != 0)
      return false;
  }
  return true;
}

}  // namespace

Rational DualProblem::q(std::size_t i, std::size_t j) const {
  const Rational entry = problem.gram(i, j) + offset;
  return problem.y(i) == problem.y(j) ? entry : -entry;
}

Result<DualSolution> solve_dual(const DualProblem& dual, const Indices& preferred) {
  ActiveSet solver(dual);
  solver.optimise(preferred);
  solver.optimise(dual.problem.data()->complement({}));
  return dual.problem.within_work_limit().and_then([&]() -> Result<DualSolution> {
    if (holds_at_every_point(dual, solver.solution())) return solver.solution();
    return fail(ErrorCode::data, "The exact answer failed its own check, so it is not shown. Please report this.");
  });
}

}  // namespace novikoff::homework
