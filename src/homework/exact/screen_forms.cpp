#include "homework/exact/screen_forms.hpp"

#include <algorithm>

#include "core/bounds/analysis.hpp"
#include "core/learn/train.hpp"
#include "homework/exact/margins.hpp"
#include "homework/exact/paper_run.hpp"

namespace novikoff::homework {
namespace {

void add(ExactForms& forms, double shown, std::string form) {
  if (shown != 0 && is_short(form, ScreenForms::most_digits)) forms.add(shown, std::move(form));
}

void add(ExactForms& forms, double shown, const Rational& value) { add(forms, shown, value.abs().text()); }

void add(ExactForms& forms, double shown, const Root& root) { add(forms, shown, root.text()); }

void add(ExactForms& forms, Point shown, const Rationals& values) {
  for (std::size_t j = 0; j < values.size(); ++j) add(forms, shown[j], values[j]);
}

/// SMO stops short of the optimum. Its result stands for that only if they look the same on the screen.
bool agree(Point shown, const Rationals& values) {
  const Vector exact = rounded(values);
  double size = 0;
  for (const double each : exact) size = std::max(size, std::abs(each));
  return std::ranges::equal(shown, exact, [&](double a, double b) { return std::abs(a - b) <= 1e-4 * size; });
}

/// Gives the hard margin without a kernel, if that had to be solved.
Result<std::optional<ExactSvm>> add_margins(ExactForms& forms, const Problem& problem, const BoundAnalysis& analysis) {
  const Training& training = problem.training();
  if (const auto& shown = analysis.separation().bound; shown && shown->exact) {
    const Result<ExactBound> bound = ExactBound::of(problem, training.bias_in_use());
    if (!bound) return std::unexpected(bound.error());
    if (bound->witness || !agree(std::array{shown->limit}, {bound->limit()})) return std::nullopt;
    add(forms, shown->radius.length, bound->radius());
    add(forms, shown->gamma, bound->gamma());
    add(forms, shown->limit, bound->limit());
    if (const Theorem theorem = training.learner().theorem; theorem != Theorem::none && theorem != Theorem::novikoff)
      add(forms, analysis.guarantee(training)->limit, bound->limit_for(problem));
  }
  const auto& shown = analysis.linear().svm;
  if (!shown || !shown->exact) return std::nullopt;
  Result<ExactSvm> svm =
      Problem::of(problem.data(), {.algorithm = Algorithm::hard_margin_svm, .feature_map = training.feature_map})
          .and_then([&](Problem hard) {
            hard.set_work_limit(ScreenForms::work);
            return ExactSvm::of(hard, shown->support);
          });
  if (svm && !svm->witness) {
    add(forms, shown->margin, svm->margin());
    add(forms, 2 * shown->margin, Root::of(4 / svm->square_norm));
  }
  return svm;
}

void add_optimum(ExactForms& forms, const Problem& problem, const Dataset& mapped, const StepMetrics& shown,
                 const ExactSvm& svm) {
  const Model& model = shown.snapshot.working;
  Rationals scores;
  for (std::size_t i = 0; i < problem.size(); ++i) scores.push_back(problem.y(i) * svm.margins[i]);
  if (!agree(shown.scores, scores)) return;
  const std::optional<Plane> plane = model.plane();
  if (plane) add(forms, plane->w, svm.w);
  add(forms, model.bias(), svm.b);
  if (agree(model.alphas(), svm.alpha)) add(forms, model.alphas(), svm.alpha);
  if (svm.has_boundary()) add(forms, 1 / (plane ? norm(plane->w) : std::sqrt(shown.kkt->square_norm)), svm.margin());
  for (std::size_t i = 0; i < problem.size(); ++i) {
    add(forms, shown.scores[i], scores[i]);
    add(forms, slack_of(problem.y(i), shown.scores[i]), svm.slack(i));
    const BiasFromPoint from_point = BiasFromPoint::of(mapped, model, i);
    add(forms, from_point.sum, scores[i] - svm.b);
    if (svm.margins[i] == 1) add(forms, from_point.b, svm.b);
  }
}

Result<void> add_svm(ExactForms& forms, const Problem& problem, const BoundAnalysis& analysis,
                     const std::optional<ExactSvm>& hard) {
  constexpr std::int64_t most_work_in_doubles = 20'000'000;
  const Training& training = problem.training();
  const bool is_hard = training.learner().exact();
  const auto trainer = make_trainer(analysis.train(), training, is_hard ? analysis.linear() : Separation{});
  Budget budget(most_work_in_doubles);
  trainer->advance({}, budget);
  if (trainer->progress().stop != Stop::converged) return {};
  const StepMetrics shown = StepMetrics::of(*trainer, *analysis.train(), training);
  const Result<ExactSvm> svm = is_hard && hard ? *hard : ExactSvm::of(problem, shown.snapshot.working.support());
  if (!svm) return std::unexpected(svm.error());
  if (!svm->witness) add_optimum(forms, problem, *analysis.train(), shown, *svm);
  return {};
}

void add_weights(ExactForms& forms, const Model& shown, const Weights& weights) {
  if (const auto plane = shown.plane()) add(forms, plane->w, weights.w);
  if (shown.dual()) add(forms, shown.alphas(), weights.alpha);
  add(forms, shown.bias(), weights.b);
}

/// The distance from a plane that separates to its nearest point.
void add_distance(ExactForms& forms, const Problem& problem, const Model& shown, const Weights& weights) {
  if (dot(weights.w, weights.w).sign() == 0 || !weights.mistakes(problem).empty()) return;
  const Margins margins = Margins::of(*problem.training().feature_map.applied(problem.data()), *shown.plane());
  const Rational least = weights.margin(problem, margins.closest);
  add(forms, margins.geometric(margins.closest), Root::of(least * least / dot(weights.w, weights.w)));
}

void add_run(ScreenForms& forms, const Problem& problem, const PaperRun& run) {
  forms.parting = run.parting(problem);
  add(forms.steps, problem.training().rate_in_use(), problem.rate());
  const auto trainer = trainer_in_doubles(problem);
  for (std::size_t k = 0; k < forms.parting.value_or(run.updates.size() + 1) && problem.within_work_limit(); ++k) {
    if (k > 0) trainer->step();
    const Snapshot now = trainer->snapshot();
    add_weights(forms.steps, now.working, run.at(k));
    if (k > 0 && run.rule.is_aggressive()) {
      const PaperRun::Update& update = run.updates[k - 1];
      add(forms.steps, now.factor, run.rule.step(problem, update.point, update.margin));
      add(forms.steps, 1 - problem.y(update.point) * std::get<Visit>(now.step).score, 1 - update.margin);
    }
    const Vector scores = trainer->scores();
    for (std::size_t i = 0; i < problem.size(); ++i) {
      // A 0 on paper keeps its decimal, since the screen says which side of 0 that is on.
      if (const Rational margin = run.at(k).margin(problem, i); margin.sign() != 0) add(forms.steps, scores[i], margin);
    }
  }
  if (forms.parting || !run.converged()) return;
  trainer->run();
  const Weights model = run.model(problem);
  const Snapshot end = trainer->snapshot();
  const Model& shown = end.model().vote() != nullptr ? end.working : end.model();
  add_weights(forms.steps, shown, model);
  add_distance(forms.steps, problem, shown, model);
}

}  // namespace

Result<ScreenForms> ScreenForms::of(Problem problem) {
  problem.set_work_limit(work);
  ScreenForms forms;
  const BoundAnalysis analysis = finished(BoundAnalysis(problem.data(), problem.training(), {.soft_bound = false}));
  return add_margins(forms.margins, problem, analysis)
      .and_then([&](const std::optional<ExactSvm>& hard) -> Result<void> {
        forms.steps = forms.margins;
        for (std::size_t i = 0; i < problem.size(); ++i) add(forms.steps, rounded(problem.x(i)), problem.x(i));
        if (problem.training().learner().maximises_margin) return add_svm(forms.steps, problem, analysis, hard);
        return PaperRun::of(problem).transform([&](const PaperRun& run) { add_run(forms, problem, run); });
      })
      .transform([&] { return forms; });
}

}  // namespace novikoff::homework
