#include "homework/exact/paper_run.hpp"

#include <algorithm>
#include <map>

#include "core/learn/online/schedule.hpp"

namespace novikoff::homework {
namespace {

/// The learner as `Schedule` wants it. A point that calls for an update is given the score of a mistake, and a tie is
/// settled by exact ranks.
struct ExactPerceptron {
  static constexpr Trigger trigger = Trigger::mistake;

  ExactPerceptron(const Problem& of, const Weights& start) : problem(of), rule(PaperRule::of(of)), now(start) {
    for (std::size_t i = 0; i < problem.size(); ++i) margins.push_back(start.margin(problem, i));
  }

  [[nodiscard]] double score(std::size_t i) const {
    const bool passes = !rule.needs_update(margins[i]) || (zero_passes && margins[i].sign() == 0);
    return passes ? problem.y(i) : -problem.y(i);
  }
  [[nodiscard]] Four<double> four_scores(const Four<std::size_t>& points) const {
    return {score(points[0]), score(points[1]), score(points[2]), score(points[3])};
  }
  static bool needs_update(double score, int y) { return is_mistake(y, score); }
  static bool can_update(const Visit& /*visit*/) { return true; }
  static std::uint64_t visit_cost() { return 1; }
  static double tie_width() { return std::numeric_limits<double>::infinity(); }
  [[nodiscard]] double tie_score(std::size_t i) const {
    problem.charge(problem.size() / 4, margins[i]);
    const auto rank = std::ranges::count_if(margins, [&](const Rational& each) { return each < margins[i]; });
    return problem.y(i) * static_cast<double>(rank);
  }

  /// An update on xᵢ adds ηyᵢyⱼ(Gᵢⱼ + 1) to each yⱼf(xⱼ). Without a bias the 1 goes. Passive-aggressive has τ for η.
  void update(const Visit& visit, Budget& /*budget*/) {
    const std::size_t i = visit.point;
    margin_before = margins[i];
    const Rational step = rule.step(problem, i, margin_before);
    now = now.updated(problem, i, step);
    Rationals& change = changes[i];
    for (std::size_t j = change.size(); j < problem.size(); ++j) {
      const Rational entry = problem.gram(i, j) + (problem.training().bias_in_use() ? 1 : 0);
      change.push_back(problem.rate() * (problem.y(i) * problem.y(j)) * entry);
    }
    for (std::size_t j = 0; j < problem.size(); ++j) margins[j] += rule.is_aggressive() ? step * change[j] : change[j];
    problem.charge(problem.size() / 2, rule.is_aggressive() ? step : margins[i]);
  }

  const Problem& problem;
  PaperRule rule;
  Weights now;
  Rational margin_before;  ///< the latest update
  Rationals margins;       ///< yᵢf(xᵢ), which decide all that follows
  std::map<std::size_t, Rationals> changes;
  bool zero_passes = false;
};

/// The limit of updates comes before any default cap.
PerceptronOptions options_of(const Problem& problem) {
  PerceptronOptions options = problem.training().perceptron;
  options.max_epochs = options.max_epochs.value_or(2 * PaperRun::most_updates);
  return options;
}

Result<void> check_learner(const Training& training) {
  if (training.learner().theorem == Theorem::none) {
    return fail(
        ErrorCode::option,
        "This learner's updates cannot be followed exactly. Choose a perceptron, passive-aggressive, or an SVM.");
  }
  if (training.learner().kept.name == nullptr || training.kernel_in_use().linear()) return {};
  return fail(
      ErrorCode::option,
      "With a kernel, a mean or a vote has no exact working. Choose the dual perceptron, whose run is the same.");
}

}  // namespace

PaperRule PaperRule::of(const Problem& problem) {
  const Training& training = problem.training();
  PaperRule rule{.kind = training.learner().theorem};
  if (rule.kind == Theorem::margin) rule.level = Rational::typed_as(training.perceptron.threshold);
  if (!rule.is_aggressive()) return rule;
  rule.level = 1;
  if (training.smo.penalty != hard_margin) rule.penalty = Rational::typed_as(training.smo.penalty);
  return rule;
}

Rational PaperRule::step(const Problem& problem, std::size_t i, const Rational& margin) const {
  if (!is_aggressive()) return problem.rate();
  const Rational square = squared_length(problem, i);
  if (square.sign() == 0) return 0;
  const Rational enough = (1 - margin) / square;
  return std::min(enough, penalty.value_or(enough));
}

Rational squared_length(const Problem& problem, std::size_t i) {
  return problem.gram(i, i) + (problem.training().bias_in_use() ? 1 : 0);
}

Weights Weights::at_start(const Problem& problem) {
  const Plane start = problem.training().start_in_use(problem.dimensions());
  return {problem.linear() ? typed_as(start.w) : Rationals{}, Rationals(problem.size()), Rational::typed_as(start.b)};
}

Rational Weights::margin(const Problem& problem, std::size_t i) const {
  const Rational score = (w.empty() ? problem.dual_sum(alpha, i) : dot(w, problem.x(i))) + b;
  problem.charge(w.size(), score);
  return problem.y(i) > 0 ? score : -score;
}

std::size_t Weights::closest(const Problem& problem) const {
  return std::ranges::min(problem.data()->complement({}), {}, [&](std::size_t i) { return margin(problem, i); });
}

Indices Weights::mistakes(const Problem& problem) const {
  Indices wrong = problem.data()->complement({});
  std::erase_if(wrong, [&](std::size_t i) { return margin(problem, i).sign() > 0; });
  return wrong;
}

Weights Weights::updated(const Problem& problem, std::size_t i, const Rational& step) const {
  Weights after{plus_scaled(w, step * problem.y(i), problem.x(i)), alpha, b};
  after.alpha[i] += step;
  if (problem.training().bias_in_use()) after.b += step * problem.y(i);
  return after;
}

Result<PaperRun> PaperRun::of(const Problem& problem, bool strict) {
  if (const auto valid = check_learner(problem.training()); !valid) return std::unexpected(valid.error());
  const PerceptronOptions options = options_of(problem);
  PaperRun run{.rule = PaperRule::of(problem), .start = Weights::at_start(problem)};
  const bool is_capped = problem.training().perceptron.max_epochs.has_value();
  const std::size_t most = run.rule.is_aggressive() && !is_capped ? most_aggressive_updates : most_updates;
  ExactPerceptron learner(problem, run.start);
  Schedule schedule(problem.data(), options);
  std::map<std::pair<std::size_t, Rationals>, std::size_t> seen;
  while (run.end.stop == Stop::running && !run.repeats && problem.within_work_limit()) {
    Budget unlimited = Budget::unlimited();
    schedule.advance(learner, {.steps = run.end.steps + 1}, unlimited);
    if (schedule.progress().steps > most) break;
    run.end = schedule.progress();
    if (run.end.steps == run.updates.size()) break;
    run.updates.push_back({schedule.updated_point(), learner.now, run.end.visits, learner.margin_before});
    learner.zero_passes = strict;
    if (!has_fixed_order(problem) || is_capped) continue;
    const auto [earlier, is_new] = seen.try_emplace({schedule.updated_point(), learner.margins}, run.updates.size());
    if (!is_new) run.repeats = earlier->second;
  }
  return run;
}

std::optional<std::size_t> PaperRun::point_of(std::size_t k) const {
  if (repeats && k > updates.size()) k = *repeats + (k - *repeats) % (updates.size() - *repeats);
  return k <= updates.size() ? updates[k - 1].point : std::optional<std::size_t>();
}

std::size_t PaperRun::mistakes(std::size_t last) const {
  const auto is_wrong = [](const Update& each) { return each.margin.sign() <= 0; };
  return static_cast<std::size_t>(std::ranges::count_if(std::span(updates).first(last), is_wrong));
}

Rational PaperRun::squared_losses(std::size_t last) const {
  Rational total;
  for (const Update& each : std::span(updates).first(last)) total += (1 - each.margin).power(2);
  return total;
}

Indices PaperRun::visited(const Problem& problem, std::size_t last, std::size_t most) const {
  const std::uint64_t visits = last < updates.size() ? updates[last - 1].visits : end.visits;
  ExactPerceptron learner(problem, start);
  Schedule schedule(problem.data(), options_of(problem));
  Indices points;
  while (points.size() < std::min<std::uint64_t>(visits, most)) {
    Budget unlimited = Budget::unlimited();
    schedule.advance(learner, {.visits = points.size() + 1}, unlimited);
    if (schedule.progress().visits > points.size() + 1) {  // a search scores every point in one go
      points.append_range(problem.data()->complement({}));
    } else {
      const std::optional<Visit> clean = schedule.snapshot(1).visit;
      points.push_back(clean ? clean->point : schedule.updated_point());
    }
  }
  points.resize(std::min(points.size(), most));
  return points;
}

std::size_t PaperRun::pocket_step(const Problem& problem, std::size_t last) const {
  Indices errors;
  for (std::size_t k = 0; k <= last; ++k) errors.push_back(at(k).mistakes(problem).size());
  return static_cast<std::size_t>(std::ranges::min_element(errors) - errors.begin());
}

Rationals PaperRun::survival(std::size_t last) const {
  const auto replaced_at = [&](std::size_t k) { return k < updates.size() ? updates[k].visits : end.visits + 1; };
  Rationals counts;
  for (std::size_t k = 0; k <= last; ++k) counts.emplace_back(replaced_at(k) - (k == 0 ? 1 : replaced_at(k - 1)));
  return counts;
}

Weights PaperRun::averaged(std::size_t last) const {
  const Rationals counts = survival(last);
  const Rational visits = sum(counts);
  if (visits.sign() == 0) return start;
  Weights mean{.w = Rationals(start.w.size())};
  for (std::size_t k = 0; k <= last; ++k) {
    mean.w = plus_scaled(std::move(mean.w), counts[k] / visits, at(k).w);
    mean.b += counts[k] / visits * at(k).b;
  }
  return mean;
}

Weights PaperRun::model(const Problem& problem) const {
  const Learner::Kept& kept = problem.training().learner().kept;
  if (kept.name == nullptr || kept.votes) return at(updates.size());
  return kept.has_step ? at(pocket_step(problem, updates.size())) : averaged(updates.size());
}

std::optional<std::size_t> PaperRun::parting(const Problem& problem) const {
  const auto trainer = trainer_in_doubles(problem);
  for (std::size_t k = 1; k <= updates.size(); ++k) {
    if (trainer->step().steps < k || std::get<Visit>(trainer->snapshot().step).point != updates[k - 1].point ||
        trainer->progress().visits != updates[k - 1].visits)
      return k;
  }
  if (ended() && trainer->step().steps > updates.size()) return updates.size() + 1;
  return std::nullopt;
}

bool has_fixed_order(const Problem& problem) {
  const Order order = problem.training().perceptron.order;
  return order == Order::cyclic || order == Order::first || order == Order::worst;
}

std::unique_ptr<Trainer> trainer_in_doubles(const Problem& problem) {
  Training training = problem.training();
  training.perceptron = options_of(problem);
  return make_trainer(training.feature_map.applied(problem.data()), training, {});
}

}  // namespace novikoff::homework
