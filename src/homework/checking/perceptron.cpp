// Checks a perceptron's updates, and the weights that it ends on.
#include "homework/checking/parts.hpp"

namespace novikoff::homework {
namespace {

/// `next` is the point that a fixed order comes to.
std::optional<Fault> fault_of_point(const Problem& problem, const Weights& before, std::size_t point,
                                    std::optional<std::size_t> next, std::size_t k) {
  const Rational margin = before.margin(problem, point);
  if (margin.sign() > 0) {
    return Fault{
        "not-a-mistake",
        {"Update {}: point {} is not a mistake. It has y·f(x) = {} > 0.", k, problem.number(point), readable(margin)}};
  }
  if (next.value_or(point) == point) return std::nullopt;
  if (margin.sign() < 0 && before.margin(problem, *next).sign() == 0) {
    return Fault{
        "strict-inequality",
        {"Update {}: you passed over a point with y·f(x) = 0. The test is ≤ and not <, so it is a mistake.", k}};
  }
  return Fault{
      "out-of-order",
      {"Update {}: point {} is a mistake, but the order comes to another one first.", k, problem.number(point)}};
}

std::optional<Fault> fault_of_weights(const Problem& problem, const Weights& before, const TypedUpdate& line,
                                      std::size_t k) {
  const Weights after = before.updated(problem, line.point);
  const bool dual = problem.training().has_alpha();
  const auto asked = [&](const Weights& weights) {
    if (!dual) return weights.w;
    return line.weights.values.size() == 1 ? Rationals{weights.alpha[line.point]} : weights.alpha;
  };
  const Rationals change = plus_scaled(asked(after), -1, asked(before));
  const Rational& rate = problem.rate();
  if (line.weights.is(asked(after))) {
    if (line.b.is({after.b})) return std::nullopt;
    if (!problem.training().bias_in_use())
      return Fault{"wrong-bias", {"Update {}: there is no bias, so b stays 0.", k}};
    if (line.b.is({before.b}))
      return Fault{"bias-not-updated", {"Update {}: b has not changed. Each update also adds ηy to b.", k}};
  }
  if (line.weights.rounds(asked(after)) && line.b.rounds({after.b})) return rounded_fault;
  if (line.weights.is(asked(after))) return Fault{"wrong-bias", {"Update {}: b is not the old b plus ηy.", k}};
  if (line.weights.is(plus_scaled(asked(before), -1, change))) {
    return Fault{"wrong-sign",
                 {dual ? "Update {}: α grows by η, whatever the label is."
                       : "Update {}: w has moved the wrong way. The step is ηyx, with the label's sign.",
                  k}};
  }
  if (line.weights.is(plus_scaled(asked(before), 1 / rate, change)))
    return Fault{"rate-left-out", {"Update {}: the step lacks the rate, η = {}.", k, readable(rate)}};
  return Fault{"wrong-weights",
               {dual ? "Update {}: this point's α should grow by η, and no other should change."
                     : "Update {}: w is not the old w plus ηyx.",
                k}};
}

/// Why the run has not ended on these weights, if it has not.
std::optional<Fault> fault_of_ending(const Problem& problem, const Weights& last) {
  const int least = last.least_margin(problem).sign();
  if (least > 0) return std::nullopt;
  if (least < 0) return Fault{"unfinished", "The run has not ended there: some point is still a mistake."};
  return Fault{"strict-inequality", "Some point still has y·f(x) = 0. The test is ≤ and not <, so the run goes on."};
}

/// The answer is where the run would end after one of the usual slips.
std::optional<Fault> slip_behind(const Problem& problem, const TypedModel& model, const Weights& truth) {
  if (model.is(truth, true)) return rounded_fault;
  const auto ends_there = [&](const Result<PaperRun>& run) {
    return run && run->ended() && model.is(run->model(problem));
  };
  const Weights start = Weights::at_start(problem);
  const bool never_moves = model.is(start) && start.least_margin(problem).sign() == 0;
  if (never_moves || ends_there(PaperRun::of(problem, true))) {
    return Fault{"strict-inequality",
                 "This is where the run ends if y·f(x) = 0 is let pass. The test for a mistake is ≤, and not <."};
  }
  if (!problem.training().bias_in_use() || !model.b || !model.b->is({start.b})) return std::nullopt;
  Training without_bias = problem.training();
  without_bias.perceptron.bias = false;
  if (model.is({truth.w, truth.alpha, start.b}) || ends_there(PaperRun::of(*Problem::of(problem.data(), without_bias))))
    return Fault{"bias-not-updated", "b is still at its start. Each update also adds ηy to b."};
  return std::nullopt;
}

/// Each α counts updates, and w and b are what those add up to.
bool follows_from_alpha(const Problem& problem, const TypedModel& model) {
  Weights reached = Weights::at_start(problem);
  reached.alpha = model.alpha->values;
  for (std::size_t i = 0; i < problem.size(); ++i) {
    const Rational& alpha = reached.alpha[i];
    if (alpha.sign() < 0 || !(alpha / problem.rate()).whole()) return false;
    reached.w = plus_scaled(std::move(reached.w), alpha * problem.y(i), problem.x(i));
    if (problem.training().bias_in_use()) reached.b += alpha * problem.y(i);
  }
  return model.is(reached);
}

/// Where chance or the student chooses the points, the count is that of the student's own run.
Result<Rational> mistakes_behind(const Problem& problem, const PaperRun& run, const TypedModel& model,
                                 const Verdict& verdict) {
  if (has_fixed_order(problem)) return run.updates.size();
  if (verdict.steps > 0) return verdict.steps;
  if (model.alpha) return sum(model.alpha->values) / problem.rate();
  return fail(ErrorCode::data,
              "In this order, the count depends on the points that you chose. Check your table instead.");
}

std::optional<Fault> fault_of_model(const Problem& problem, const TypedModel& model, const PaperRun& run) {
  const Weights truth = run.model(problem);
  if (model.is(truth)) return std::nullopt;
  const Weights typed = model.weights(problem);
  const std::size_t closest = typed.closest(problem);
  const Rational margin = typed.margin(problem, closest);
  const bool whole = (model.w || model.alpha) && (model.b || !problem.training().bias_in_use());
  // Where chance or the student chooses the points, any run that has ended is right.
  if (whole && margin.sign() > 0 && !has_fixed_order(problem)) {
    if (!model.alpha || follows_from_alpha(problem, model)) return std::nullopt;
    return Fault{"wrong-weights", "Your values do not agree. Each α is η times a count, w is Σαyx, and b is Σαy."};
  }
  if (model.is(run.at(run.updates.size())))
    return Fault{"last-weights",
                 "These are the run's last weights, but this learner predicts with the ones that it keeps."};
  if (auto slip = slip_behind(problem, model, truth)) {
    if (whole && margin.sign() <= 0) slip->point = closest;
    return slip;
  }
  if (!whole || !run.converged())
    return Fault{"wrong-weights", "This is not where the run ends. Check your update table, line by line."};
  if (margin.sign() > 0) {
    return Fault{
        "another-run",
        "This separates the points, but the run in this order ends elsewhere. Check your update table, line by line."};
  }
  return Fault{"misclassified",
               {"Point {} is still a mistake: it has y·f(x) = {} ≤ 0.", problem.number(closest), readable(margin)},
               closest};
}

}  // namespace

std::string table_line(const Problem& problem, std::size_t point, const Weights& after) {
  std::string line = "x" + std::to_string(problem.number(point));
  for (const Rational& each : problem.training().has_alpha() ? after.alpha : after.w) line += "  " + each.text();
  return line + (problem.training().bias_in_use() ? "  " + after.b.text() : "") + "\n";
}

Result<PaperRun> checked_run(const Problem& problem) {
  if (problem.training().learner().theorem == Theorem::novikoff) return PaperRun::of(problem);
  return fail(ErrorCode::option, "Answers are checked only for the perceptron's own updates, and for an SVM.");
}

Result<PaperRun> finished_run(const Problem& problem) {
  return checked_run(problem).and_then([&](const PaperRun& run) -> Result<PaperRun> {
    // Once the run repeats, the pocket has seen all of the weights that it ever will.
    if (run.ended() || (run.repeats && problem.training().learner().kept.has_step)) return run;
    if (run.end.stop == Stop::waiting) {  // the student may pick any order, and this is one
      Training cyclic = problem.training();
      cyclic.perceptron.order = Order::cyclic;
      cyclic.perceptron.first_point = 0;
      return finished_run(*Problem::of(problem.data(), cyclic));
    }
    if (auto within = problem.within_work_limit(); !within) return std::unexpected(within.error());
    return fail(ErrorCode::limit, {"This run has no end within {} updates. Check its updates one by one instead.",
                                   PaperRun::most_updates});
  });
}

Result<void> check_table(const Problem& problem, const Answer& answer, Verdict& verdict) {
  const Result<PaperRun> run = checked_run(problem);
  if (!run) return std::unexpected(run.error());
  auto lines = TypedUpdate::table(problem, answer.updates);
  if (!lines) return std::unexpected(lines.error());
  const bool dual = problem.training().has_alpha();
  if (!answer.point.empty()) {
    const auto last = TypedUpdate::of(problem, answer.point, dual ? answer.alpha : answer.w, answer.b);
    if (!last) return std::unexpected(last.error());
    lines->push_back(*last);
  }

  Weights now = run->start;
  std::optional<Fault> fault;
  for (const TypedUpdate& line : *lines) {
    const std::size_t k = verdict.steps + 1;
    const auto next = has_fixed_order(problem) ? run->point_of(k) : std::nullopt;
    fault = fault_of_point(problem, now, line.point, next, k).or_else([&] {
      return fault_of_weights(problem, now, line, k);
    });
    if (fault) {
      fault->point = line.point;
      break;
    }
    now = now.updated(problem, line.point);
    verdict.updates += table_line(problem, line.point, now);
    verdict.steps = k;
  }
  const bool at_cap = run->end.stop == Stop::cap && verdict.steps >= run->updates.size();
  if (!fault && !answer.partial && !at_cap) fault = fault_of_ending(problem, now);
  if (fault) verdict.faults.push_back({fault->code, fault->message, fault->point, verdict.steps + 1});
  verdict.plane = plane_of(problem, now);
  verdict.weights = (dual ? "α = " + readable(now.alpha) : "w = " + readable(now.w)) +
                    (problem.training().bias_in_use() ? ",  b = " + readable(now.b) : "");
  return {};
}

Result<void> check_perceptron(const Problem& problem, const Answer& answer, Verdict& verdict) {
  const auto model = TypedModel::of(problem, answer);
  if (!model) return std::unexpected(model.error());
  const Result<PaperRun> run = finished_run(problem);
  if (!run) return std::unexpected(run.error());
  if (problem.training().learner().kept.votes && (model->w || model->b || model->alpha))
    return fail(ErrorCode::option, vote_has_no_weights);
  if (model->w || model->alpha) verdict.plane = plane_of(problem, model->weights(problem));
  if (const auto fault = fault_of_model(problem, *model, *run)) verdict.faults.push_back(*fault);
  if (answer.mistakes.empty()) return {};
  const Result<Rational> mistakes = mistakes_behind(problem, *run, *model, verdict);
  if (!mistakes) return std::unexpected(mistakes.error());
  return Typed::of(answer.mistakes).transform([&](const Typed& count) {
    if (!count.is(*mistakes) || run->repeats)
      verdict.faults.push_back({"wrong-count", "That is not the number of updates that the run makes."});
  });
}

}  // namespace novikoff::homework
