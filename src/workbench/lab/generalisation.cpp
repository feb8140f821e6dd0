#include "workbench/lab/generalisation.hpp"

#include <algorithm>

namespace novikoff {
namespace {

/// As the workbench runs them: both on the same binary problems.
std::vector<Training> learners_in(const Scene& scene) {
  std::vector<Training> both{scene.training};
  if (scene.pinned) both.emplace_back(*scene.pinned).multiclass = scene.training.multiclass;
  return both;
}

ExperimentData points_of(const Workbench& bench) {
  const Indices& test = bench.analysis().test_points();
  return {bench.analysis().all_train(), test.empty() ? nullptr : share(bench.scene().data->subset(test)),
          bench.scene().recipe};
}

ExperimentData source_of(const Workbench& bench, bool generated) {
  return generated ? ExperimentData{.recipe = bench.scene().recipe} : points_of(bench);
}

/// Trials that generate their points have seeds of their own, and hold nothing out.
bool same_source(const Scene& a, const Scene& b, bool generated) {
  if (!generated) return a.recipe == b.recipe && a.same_points(b);
  if (!a.recipe || !b.recipe) return a.recipe == b.recipe;
  Recipe reseeded = *a.recipe;
  reseeded.seed = b.recipe->seed;
  return reseeded == *b.recipe;
}

bool same_learners(const Scene& a, const Scene& b) { return a.training == b.training && a.pinned == b.pinned; }

template <class Job>
bool has_begun(const Generalisation::Study<Job>& study) {
  return study.job() != nullptr || study.obstacle;
}

/// False if it may not start.
template <class Job>
bool prepare(Generalisation::Study<Job>& study, const Scene& scene, const Result<void>& checked) {
  study.scene = scene;
  if (!checked) study.obstacle = checked.error().translatable;
  return checked.has_value();
}

/// A report follows every tenth more work, so that all of them together cost about as much as ten of the last.
template <class Job>
bool take_report_turn(Generalisation::Study<Job>& study) {
  if (study.job() == nullptr) return false;
  const double share = study.job()->share_done();
  if (share <= (study.running() ? 1.1 : 1) * study.share_reported) return false;
  study.share_reported = share;
  return true;
}

}  // namespace

void Generalisation::act(lab::Action action, lab::Watch watched) {
  const auto act_on = [&](auto& study, bool is_watched) {
    if (is_watched) action == lab::Action::cancel_trials ? study.cancel() : study.resume();
  };
  act_on(repeat_, watched.repeat);
  act_on(step_curves_, watched.step_curves);
  act_on(learning_curve_, watched.learning_curve);
  update_reports();
}

void Generalisation::follow(const Scene& scene) {
  const ExperimentSettings& now = scene.experiments;
  if (const Scene& was = repeat_.scene;
      has_begun(repeat_) &&
      (was.experiments.repeat != now.repeat || !same_source(was, scene, now.repeat.fresh == Fresh::data) ||
       !(same_learners(was, scene) || loaded_trial(scene)))) {
    repeat_ = {};
    report_.reset();
  }
  if (const Scene& was = step_curves_.scene;
      has_begun(step_curves_) && (was.experiments.step_curves != now.step_curves || was.training != scene.training ||
                                  was.problem != scene.problem || !same_source(was, scene, false))) {
    step_curves_ = {};
  }
  if (const Scene& was = learning_curve_.scene;
      has_begun(learning_curve_) &&
      (was.experiments.learning_curve != now.learning_curve || !same_learners(was, scene) ||
       !same_source(was, scene, now.learning_curve.draw == Draw::generated))) {
    learning_curve_ = {};
    by_size_.clear();
  }
}

edit::LoadTrial Generalisation::loading(std::size_t trial) const {
  const auto [recipe, runs] = repeat_.job()->setup(trial);
  return {recipe, runs.front(), runs.size() > 1 ? runs.back() : std::optional<Training>()};
}

std::optional<std::size_t> Generalisation::loaded_trial(const Scene& scene) const {
  if (repeat_.job() == nullptr || repeat_.job()->trials().empty()) return {};
  const Repeat& job = *repeat_.job();
  const std::vector<Training> runs = learners_in(scene);
  const bool generated = job.options().fresh == Fresh::data;
  if (generated && (!scene.recipe || scene.test_share > 0)) return {};
  // An SVM is given no seed.
  const Training& seeded = runs.front().learner().online() ? runs.front() : runs.back();
  const auto found =
      std::ranges::find(job.trials(), generated ? scene.recipe->seed : seeded.perceptron.seed, &Trial::seed);
  if (found == job.trials().end()) return {};
  const auto trial = static_cast<std::size_t>(found - job.trials().begin());
  return job.setup(trial).learners == runs ? trial : std::optional<std::size_t>();
}

void Generalisation::advance_repeat(const Workbench& bench, Budget& budget) {
  if (!repeat_.job()) {
    const RepeatOptions& options = bench.scene().experiments.repeat;
    const ExperimentData data = source_of(bench, options.fresh == Fresh::data);
    const std::vector<Training> runs = learners_in(bench.scene());
    if (prepare(repeat_, bench.scene(), Repeat::check(data, runs, options))) repeat_.start({data, runs, options});
  }
  repeat_.advance(budget);
}

void Generalisation::advance_step_curves(const Workbench& bench, Budget& budget) {
  if (!step_curves_.job()) {
    const Scene& scene = bench.scene();
    const StepCurveOptions& options = scene.experiments.step_curves;
    const ExperimentData data = points_of(bench);
    if (prepare(step_curves_, scene, StepCurves::check(data, scene.training, options))) {
      step_curves_.start({data, scene.training, options, bench.analysis().problem()});
    }
  }
  step_curves_.advance(budget);
}

void Generalisation::advance_learning_curve(const Workbench& bench, Budget& budget) {
  if (!learning_curve_.job()) {
    const LearningCurveOptions& options = bench.scene().experiments.learning_curve;
    const ExperimentData data = source_of(bench, options.draw == Draw::generated);
    const std::vector<Training> runs = learners_in(bench.scene());
    if (prepare(learning_curve_, bench.scene(), LearningCurve::check(data, runs, options))) {
      learning_curve_.start({data, runs, options});
    }
  }
  learning_curve_.advance(budget);
}

void Generalisation::update_reports() {
  if (take_report_turn(repeat_) && !repeat_.job()->trials().empty()) report_ = RepeatReport::of(*repeat_.job());
  if (!take_report_turn(learning_curve_)) return;
  by_size_.clear();
  for (const Repeat& row : learning_curve_.job()->rows()) by_size_.emplace_back(row);
}

void Generalisation::advance(const Workbench& bench, Budget& budget) {
  const lab::Watch watched = bench.laboratory().watching();
  if (!busy(watched)) return;
  if (watched.repeat && repeat_.unfinished()) advance_repeat(bench, budget);
  if (watched.step_curves && step_curves_.unfinished()) advance_step_curves(bench, budget);
  if (watched.learning_curve && learning_curve_.unfinished()) advance_learning_curve(bench, budget);
  update_reports();
}

bool Generalisation::busy(lab::Watch watched) const {
  return (watched.repeat && repeat_.unfinished()) || (watched.step_curves && step_curves_.unfinished()) ||
         (watched.learning_curve && learning_curve_.unfinished());
}

}  // namespace novikoff
