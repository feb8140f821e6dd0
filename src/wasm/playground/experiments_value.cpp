#include "experiments_value.hpp"

#include "workbench/lab/generalisation.hpp"

namespace novikoff::bindings {
namespace {

val means_of(const TrialSummaries& summaries, std::size_t learner) {
  const val means = val::object();
  std::uint8_t measure = 0;
  for (const char* name : measure_names) {
    const std::optional<Summary>& summary = summaries.of(learner, Measure{measure++});
    with(means, {{name, summary ? val(summary->mean) : val::null()}});
  }
  return means;
}

/// `summaries` may be null.
val trials_outcome(const char* kind, bool done, const Repeat& repeat, const TrialSummaries* summaries) {
  const val results = list_up_to(summaries != nullptr ? repeat.learners().size() : 0, [&](std::size_t learner) {
    return with(means_of(*summaries, learner), {{"id", repeat.learners()[learner].learner().id}});
  });
  return object({{"kind", kind}, {"done", done}, {"learners", results}});
}

val curves_outcome(bool done, const StepCurves& curves) {
  const auto last_of = [](const Vector& errors) { return errors.empty() ? val::null() : val(errors.back()); };
  const val results = list_of(curves.series(), [&](const StepCurves::Series& series) {
    return with(means_of({}, 0), {{"id", name_among(predictor_names, series.predictor)},
                                  {"trainingError", last_of(series.training_error)},
                                  {"testError", last_of(series.test_error)}});
  });
  return object({{"kind", "step-curves"}, {"done", done}, {"learners", results}});
}

[[gnu::noinline]] val experiment_outcome(const Generalisation& all, lab::Watch watched) {
  const auto done = [](const auto& study) { return study.finished() != nullptr && !study.job()->fault(); };
  if (const Repeat* job = all.repeat().job(); watched.repeat && job != nullptr) {
    return trials_outcome("repeat", done(all.repeat()), *job, all.report() ? &all.report()->summaries : nullptr);
  }
  if (const StepCurves* job = all.step_curves().job(); watched.step_curves && job != nullptr) {
    return curves_outcome(done(all.step_curves()), *job);
  }
  if (const LearningCurve* job = all.learning_curve().job(); watched.learning_curve && job != nullptr) {
    return trials_outcome("learning-curve", done(all.learning_curve()), job->rows().back(),
                          all.by_size().empty() ? nullptr : &all.by_size().back());
  }
  return val::null();
}

}  // namespace

val value_of(const ExperimentSettings& settings) {
  const auto& [repeat, steps, sizes] = settings;
  val result = val::object();
  if (repeat != RepeatOptions()) {
    with(result, {{"repeat", object({{"fresh", name_among(fresh_names, repeat.fresh)},
                                     {"trials", repeat.trials},
                                     {"seed", repeat.seed},
                                     {"testPoints", repeat.test_points}})}});
  }
  if (steps != StepCurveOptions()) {
    with(result, {{"stepCurves", object({{"samples", steps.samples}, {"testPoints", steps.test_points}})}});
  }
  if (sizes == LearningCurveOptions()) return result;
  return with(result, {{"learningCurve", object({{"draw", name_among(draw_names, sizes.draw)},
                                                 {"sizes", value_of(sizes.sizes)},
                                                 {"repeats", sizes.repeats},
                                                 {"seed", sizes.seed},
                                                 {"testPoints", sizes.test_points}})}});
}

void read_experiments(Fields& fields, ExperimentSettings& settings) {
  fields.read_object("repeat", [&](Fields& inner) {
    inner.read_choice("fresh", settings.repeat.fresh, fresh_names);
    inner.read_whole("trials", settings.repeat.trials, 1, most_trials);
    read_seed(inner, settings.repeat.seed);
    inner.read_whole("testPoints", settings.repeat.test_points, 1, most_test_points);
  });
  fields.read_object("stepCurves", [&](Fields& inner) {
    inner.read_whole("samples", settings.step_curves.samples, 2, 10'000);
    inner.read_whole("testPoints", settings.step_curves.test_points, 1, most_test_points);
  });
  fields.read_object("learningCurve", [&](Fields& inner) {
    inner.read_choice("draw", settings.learning_curve.draw, draw_names);
    inner.read("sizes", settings.learning_curve.sizes);
    inner.read_whole("repeats", settings.learning_curve.repeats, 1, most_trials);
    read_seed(inner, settings.learning_curve.seed);
    inner.read_whole("testPoints", settings.learning_curve.test_points, 1, most_test_points);
  });
}

val experiment_state(const Workbench& bench) {
  const lab::Watch watched = bench.laboratory().watching();
  const bool open = watched.repeat || watched.step_curves || watched.learning_curve;
  return open ? experiment_outcome(bench.generalisation(), watched) : val::null();
}

}  // namespace novikoff::bindings
