#include "core/learn/soft_margin/direct_svm.hpp"

#include <algorithm>

#include "core/learn/soft_margin/active_set.hpp"
#include "core/learn/soft_margin/narrowing.hpp"
#include "core/learn/svm/kkt.hpp"

namespace novikoff {
namespace {

using Answer = DirectSvm::Answer;

/// The gap that is proof enough by itself.
constexpr double proving_gap = 1e-9;
/// Where the optimum is certain, the most that rounding it to doubles may add. Far offsets cost b its last digits.
constexpr double rounded_gap = 1e-6;
/// Below this, 1/2C and the smaller α are beyond doubles.
constexpr double least_penalty = 1e-280;

/// ½‖w‖² and the price of the slack, where each score is the worse of that in doubles and that in 32 digits.
Task<double> cautious_primal(const Dataset& data, const Plane& plane, const Vector& penalties, Loss loss) {
  double primal = dot(plane.w, plane.w) / 2;
  co_await for_each_index(data.size(), 2 * data.features() + 16, [&](std::size_t i) {
    const Point x = data.point(i);
    const int y = data.label(i);
    double slack = 1 - y * plane.score(x);
    if (std::abs(slack) < rounded_gap) {
      DoubleDouble rest = DoubleDouble(y) - plane.b;
      for (std::size_t j = 0; j < x.size(); ++j) rest -= DoubleDouble(plane.w[j]) * x[j];
      slack = std::max(slack, y * rest.hi);
    }
    primal += price_of(std::max(0.0, slack), penalties[i], loss);
  });
  co_return primal;
}

/// Rounding leaves some points a hair inside the band, and a large C makes that dear. Lengthening (w, b) by a share δ
/// puts them out again, and costs only about 2δ.
Task<Plane> clear_of_rounding(const Dataset& data, Plane plane, const SmoOptions& options, double dual) {
  const Vector penalties = options.penalties(data);
  double least = co_await cautious_primal(data, plane, penalties, options.loss);
  // Each length rounds in its own way, so more are tried where that is cheap.
  const double growth = data.size() * data.features() <= 10'000 ? 1.0625 : 4;
  Plane best = plane;
  double share = 0x1p-46;
  while (share < rounded_gap && least - dual > (1e-11 + 2 * share) * dual) {
    Plane longer = plane.scaled(1 + share);
    if (const double primal = co_await cautious_primal(data, longer, penalties, options.loss); primal < least) {
      least = primal;
      best = std::move(longer);
    }
    share *= growth;
  }
  co_return best;
}

Task<KktReport> report_on(const Dataset& data, const Model& model, const SmoOptions& options) {
  co_yield std::uint64_t{data.size()} * (5 * data.features() + 40);
  co_return KktReport::of(data, model, model.scores(data), options);
}

Task<Answer> solve_soft(SharedData data, SmoOptions options) {
  if (std::ranges::min(options.penalties(*data)) < least_penalty) co_return {};
  TemperedProblem tempered = co_await TemperedProblem::of(*data, options);
  const SoftMarginGuess guess = co_await narrow_to_the_margin(tempered, options.loss, options.bias);
  const int finest = std::exchange(tempered, {}).finest;
  const SoftMargin found = co_await finish_on_active_set(*data, options, guess, finest);
  if (!std::isfinite(norm(found.plane.augmented()))) co_return {};

  Model model(data, {}, found.alpha, found.plane);
  KktReport report = co_await report_on(*data, model, options);
  if (Plane cleared = co_await clear_of_rounding(*data, found.plane, options, report.dual); cleared != found.plane) {
    model = Model(data, {}, found.alpha, std::move(cleared));
    report = co_await report_on(*data, model, options);
  }
  const bool converged = report.balanced && report.gap() <= (found.optimal ? rounded_gap : proving_gap);
  co_return {std::move(model), converged ? Stop::converged : Stop::range, guess.iterations};
}

Task<Answer> solve_hard(SharedData data, bool bias, std::optional<HardMarginSvm> svm) {
  if (!svm) svm = (co_await SeparationSolver::solve(data, {.bias = bias, .svm_only = true, .svm_bias = bias}, {})).svm;
  if (!svm) co_return {.stop = Stop::not_separable};
  co_return {Model(data, {}, svm->alpha, svm->plane), svm->exact && svm->errors == 0 ? Stop::converged : Stop::range};
}

}  // namespace

DirectSvm::DirectSvm(SharedData data, const SmoOptions& options, const Separation& known) : data_(std::move(data)) {
  now_.before = now_.working = Model(data_, {}, {}, {Vector(data_->features())});
  if (options.penalty != hard_margin) {
    under_way_ = std::make_shared<Task<Answer>>(solve_soft(data_, options));
  } else if (known.witness && !known.svm) {
    now_.progress.stop = Stop::not_separable;
  } else {
    under_way_ = std::make_shared<Task<Answer>>(solve_hard(data_, options.bias, known.svm));
  }
}

void DirectSvm::advance(const Goal& goal, Budget& budget) {
  if (goal.met(now_.progress) || budget.spent() || !under_way_->advance(budget)) return;
  const Answer answer = std::exchange(under_way_, {})->result();
  now_.progress.stop = answer.stop;
  if (!answer.model) return;
  now_.working = *answer.model;
  now_.step = DirectSolution{answer.iterations};
  now_.progress.visits = now_.progress.steps = 1;
}

}  // namespace novikoff
