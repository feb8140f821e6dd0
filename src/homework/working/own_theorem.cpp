// The theorems of the margin perceptron and of passive-aggressive, with the numbers in.
#include <algorithm>

#include "homework/working/sections.hpp"

namespace novikoff::homework {
namespace {

/// min yᵢ ŵ·x̂ᵢ/‖ŵ‖, for weights that get every point right.
Root margin_reached(const Problem& problem, const Weights& weights) {
  const Rational least = weights.least_margin(problem);
  return Root::of(least * least / (dot(weights.w, weights.w) + weights.b * weights.b));
}

void write_margin_theorem(const Working& working, const ExactBound& bound, const PaperRun& run) {
  const Problem& problem = working.problem;
  Document& document = working.document;
  const Rational& threshold = run.rule.level;
  const Rational limit = bound.limit_for(problem);
  document.say("From a zero start, in any order, the number of updates $k$ is at most:");
  document.show({formula(R"(\frac{R^2 + 2\theta/\eta}{\gamma^2} = # \times # = #)",
                         tex::bracketed(formula("# + #", bound.radius_squared, 2 * threshold / problem.rate())),
                         1 / bound.gamma_squared, limit)});
  const Rational share = threshold / (2 * threshold + problem.rate() * bound.radius_squared);
  document.say("When the run stops, its margin {} is at least:",
               math(R"(\min_i y_i \, \hat{w} \cdot \hat{x}_i / \lVert \hat{w} \rVert)"));
  document.show({formula(R"(\frac{\theta}{2\theta + \eta R^2} \, \gamma = # \times # = #)", share, bound.gamma(),
                         tex::with_decimal(Root::of(share * share * bound.gamma_squared)))});
  if (!run.converged()) {
    document.say("So this run would end, if it went on for long enough.");
    return;
  }
  document.say({{"This run agrees with the theorem: {}.", math(R"(k = # \le #)", run.updates.size(), limit)},
                {"The margin that it reaches is {}.",
                 math(tex::with_decimal(margin_reached(problem, run.at(run.updates.size()))))}});
}

void write_aggressive_theorem(const Working& working, const ExactBound& bound, const PaperRun& run) {
  Document& document = working.document;
  const Rational limit = bound.limit_for(working.problem);
  const std::size_t updates = run.updates.size();
  std::string reached;
  if (const auto& penalty = run.rule.penalty) {
    document.say("From a zero start, in any order, the number of mistakes $k$ is at most:");
    document.show({formula(R"(\frac{\max(R^2, 1/C)}{\gamma^2} = # \times # = #)",
                           std::max(bound.radius_squared, 1 / *penalty), 1 / bound.gamma_squared, limit)});
    reached = math(R"(k = # \le #)", run.mistakes(updates), limit);
  } else {
    document.say("Each mistake has a loss of 1 or more. In any order, the squared losses sum to at most:");
    document.show({formula(R"(\left(\frac{R}{\gamma}\right)^2 = # \times # = #)", bound.radius_squared,
                           1 / bound.gamma_squared, limit)});
    reached = math(R"(\sum \ell^2 = # \le #)", run.squared_losses(updates), limit);
  }
  document.say("After update {}, this run agrees with the theorem: {}.", updates, reached);
}

}  // namespace

void write_own_theorem(const Working& working, const ExactBound& bound, const PaperRun& run) {
  working.heading("The bound: this learner's theorem");
  (run.rule.is_aggressive() ? write_aggressive_theorem : write_margin_theorem)(working, bound, run);
}

}  // namespace novikoff::homework
