// Experiments on generalisation: generate, testPoints, target, disagreement, repeat, stepCurves and learningCurve.
#include "core/experiments/disagreement.hpp"
#include "core/experiments/trial_tables.hpp"
#include "job.hpp"
#include "model_argument.hpp"
#include "settings_value.hpp"
#include "summary_value.hpp"

namespace novikoff::bindings {
namespace {

Result<Recipe> recipe_of(const val& given) {
  Fields fields(given, "recipe");
  Recipe recipe;
  if (!fields.has("shape")) fields.refuse("shape", "{} must name a generator, such as 'target'.");
  fields.read_choice("shape", recipe.shape, generator_names);
  fields.read_whole("points", recipe.points, 1, limits::points);
  fields.read("margin", recipe.margin);
  fields.read("offset", recipe.offset);
  fields.read("noise", recipe.noise);
  read_seed(fields, recipe.seed);
  return fields.finish().and_then([&] { return recipe.check(); }).transform([&] { return recipe; });
}

val generated(const val& given) {
  return answer(recipe_of(given).transform([](const Recipe& recipe) { return value_of(generate(recipe)); }));
}

val test_points(const val& given, const val& settings) {
  return answer(recipe_of(given).and_then([&](const Recipe& recipe) {
    Fields options(settings);
    std::size_t points = RepeatOptions().test_points;
    options.read_whole("points", points, 1, limits::points);
    return options.finish().transform([&] { return value_of(generate_test_points(recipe, points)); });
  }));
}

val polygons_value(const std::vector<Polygon>& polygons) {
  return list_of(polygons, [](const Polygon& polygon) {
    return list_of(polygon, [](const auto& corner) { return value_of(Point(corner)); });
  });
}

val target(const val& given) {
  return answer(recipe_of(given).transform([](const Recipe& recipe) {
    const std::optional<Target> found = target_of(recipe);
    if (!found) return val::null();
    return with(value_of(found->line), {{"region", polygons_value(found->region)}, {"uniform", found->uniform}});
  }));
}

Result<val> disagreement_of(const Classifier& classifier, const Recipe& recipe) {
  const std::optional<Target> known = target_of(recipe);
  if (!known) return fail(ErrorCode::option, "No line labels this shape. Evaluate the model on testPoints instead.");
  const std::optional<Plane> plane = plane_in_x(classifier.models.front(), classifier.feature_map);
  if (!plane || classifier.classes > 2) {
    return fail(ErrorCode::option, "The exact area needs a plane. Evaluate any other model on testPoints instead.");
  }
  const Disagreement found = Disagreement::of(*known, *plane);
  if (!std::isfinite(found.area) || !check_coordinates(plane->augmented(), 1)) {
    return fail(ErrorCode::limit, "The plane's weights must be within ±1e100.");
  }
  return object({{"polygons", polygons_value(found.polygons)},
                 {"area", found.area},
                 {"share", found.share},
                 {"error", number_or_null(found.error)}});
}

/// `point` is any one of the plane, which gives the model its number of features.
val disagreement(const val& model, const val& point, const val& given) {
  return answer(ModelOnPoints::of(model, point).and_then([&](const ModelOnPoints& subject) {
    return recipe_of(given).and_then([&](const Recipe& recipe) { return disagreement_of(subject.classifier, recipe); });
  }));
}

/// What web/library/experiments.ts gives: `{recipe}` or `{train}`, any `test`, and the list of `learners`.
struct Setup {
  ExperimentData data;
  std::vector<std::string> class_names;
  std::vector<Training> learners;

  static Result<Setup> of(const val& given) {
    Setup setup;
    if (const auto valid = setup.read_points(given); !valid) return std::unexpected(valid.error());
    for (const val& settings : emscripten::vecFromJSArray<val>(given["learners"])) {
      Fields fields(settings, "settings");
      read_settings(fields, setup.learners.emplace_back(), setup.class_names);
      if (const auto valid = finish_with_controls(fields); !valid) return std::unexpected(valid.error());
    }
    return setup;
  }

 private:
  Result<void> read_points(const val& given) {
    const val train = given["train"];
    const Result<void> valid = train.isUndefined()
                                   ? recipe_of(given["recipe"]).transform([&](const Recipe& recipe) {
                                       data = {.train = share(generate(recipe)), .recipe = recipe};
                                     })
                                   : data_of(train).transform([&](const SharedData& points) {
                                       data.train = points;
                                       class_names = emscripten::vecFromJSArray<std::string>(train["classNames"]);
                                     });
    if (!valid || given["test"].isUndefined()) return valid;
    return data_of(given["test"]).transform([&](const SharedData& points) { data.test = points; });
  }
};

/// Reads the options that every experiment has, after its own.
Result<void> finish_options(Fields& options, std::size_t& test_points, const Setup& setup, bool fresh_data) {
  options.read_whole("testPoints", test_points, 1, most_test_points);
  options.take("test");
  if (fresh_data && setup.data.test) {
    options.refuse("test", "{} cannot be used with fresh data, since each trial has its own target.");
  }
  return finish_with_controls(options);
}

val run_value(const Trial& trial, std::size_t learner) {
  const TrialRun& run = trial.runs[learner];
  val result = object({{"seed", trial.seed}, {"converged", run.stop == Stop::converged}, {"stop", value_of(run.stop)}});
  for (std::size_t m = 0; m < run.values.size(); ++m)
    result.set(measure_names.begin()[m], number_or_null(run.values[m]));
  return result;
}

val histogram_value(const TrialHistogram& histogram, std::size_t learner) {
  return list_of(histogram.bins, [&](const TrialHistogram::Bin& bin) {
    const TrialHistogram::Group& group = bin.groups[learner];
    return object({{"from", bin.from}, {"to", bin.to}, {"trials", group.trials}, {"unconverged", group.unconverged}});
  });
}

/// How a learner's runs ended, and the summary of each measure.
val learner_value(const Repeat& job, std::size_t learner, bool histograms) {
  const auto cap = job.imposed_cap(learner);
  val result = object({{"algorithm", job.learners()[learner].learner().id},
                       {"maxEpochs", cap ? count_of(*cap) : val::null()},
                       {"converged", job.ended(learner, Stop::converged)},
                       {"capped", job.ended(learner, Stop::cap)},
                       {"notSeparable", job.ended(learner, Stop::not_separable)},
                       {"outOfRange", job.ended(learner, Stop::range)}});
  for (std::size_t m = 0; m < measure_names.size(); ++m) {
    const auto measure = static_cast<Measure>(m);
    val summary = value_of(job.summary(learner, measure));
    if (histograms && !summary.isNull()) summary.set("histogram", histogram_value(job.histogram(measure), learner));
    result.set(measure_names.begin()[m], summary);
  }
  return result;
}

val comparison_value(const Repeat& job) {
  if (job.learners().size() < 2) return val::null();
  val result = val::object();
  for (std::size_t m = 0; m < measure_names.size(); ++m) {
    const std::optional<HeadToHead> found = job.head_to_head(static_cast<Measure>(m));
    result.set(measure_names.begin()[m], found ? object({{"wins", found->wins},
                                                         {"ties", found->ties},
                                                         {"losses", found->losses},
                                                         {"difference", value_of(found->difference)}})
                                               : val::null());
  }
  return result;
}

Result<val> repeat_value(const Repeat& job, ClassNames classes, bool complete) {
  if (job.fault()) return fail(ErrorCode::data, *job.fault());
  if (job.trials().empty()) return val::undefined();
  const val learners = list_up_to(job.learners().size(), [&](std::size_t learner) {
    const val runs = list_of(job.trials(), [&](const Trial& trial) { return run_value(trial, learner); });
    const val settings = value_of(job.setup(0).learners[learner], classes);
    return with(learner_value(job, learner, true), {{"settings", settings}, {"runs", runs}});
  });
  return object({{"complete", complete},
                 {"trials", job.trials().size()},
                 {"fresh", name_among(fresh_names, job.options().fresh)},
                 {"testedOn", name_among(tested_on_names, job.tested_on())},
                 {"learners", learners},
                 {"comparison", comparison_value(job)},
                 {"csv", csv_of(job)}});
}

Work repeat(Watch& watch, Setup setup, Fields options) {
  RepeatOptions plan{.fresh = setup.data.recipe ? Fresh::data : Fresh::orders};
  options.read_choice("fresh", plan.fresh, fresh_names);
  options.read_whole("trials", plan.trials, 1, most_trials);
  read_seed(options, plan.seed);
  const auto valid = finish_options(options, plan.test_points, setup, plan.fresh == Fresh::data).and_then([&] {
    return Repeat::check(setup.data, setup.learners, plan);
  });
  if (!valid) co_return std::unexpected(valid.error());
  Repeat job(setup.data, setup.learners, plan);
  co_return co_await watch.follow(job, [&](bool complete) { return repeat_value(job, setup.class_names, complete); });
}

Result<val> step_curves_value(const StepCurves& job, bool complete) {
  if (job.fault()) return fail(ErrorCode::data, *job.fault());
  if (job.steps().empty()) return val::undefined();
  const val curves = val::object();
  for (const auto& [predictor, training_error, test_error] : job.series()) {
    const val tested = job.tested_on() == TestedOn::nothing ? val::null() : value_of(test_error);
    with(curves, {{name_among(predictor_names, predictor),
                   object({{"trainingError", value_of(training_error)}, {"testError", tested}})}});
  }
  return object({{"complete", complete},
                 {"testedOn", name_among(tested_on_names, job.tested_on())},
                 {"steps", list_of(job.steps(), count_of)},
                 {"curves", curves},
                 {"totalSteps", count_of(job.end().steps)},
                 {"converged", job.end().stop == Stop::converged},
                 {"stop", value_of(job.end().stop)},
                 {"csv", csv_of(job)}});
}

Work step_curves(Watch& watch, Setup setup, Fields options) {
  StepCurveOptions plan;
  options.read_whole("samples", plan.samples, 2, 10'000);
  const Training& training = setup.learners.front();
  const auto valid =
      finish_options(options, plan.test_points, setup, false)
          .and_then([&] { return StepCurves::check(setup.data, training, plan); })
          .and_then(
              [&] { return training.learner().all_classes() ? Result<void>() : needs_two_classes(*setup.data.train); });
  if (!valid) co_return std::unexpected(valid.error());
  StepCurves job(setup.data, training, plan);
  co_return co_await watch.follow(job, [&](bool complete) { return step_curves_value(job, complete); });
}

Result<val> learning_curve_value(const LearningCurve& job, bool complete) {
  if (const auto fault = job.fault()) return fail(ErrorCode::data, *fault);
  const val rows = val::array();
  for (std::size_t k = 0; k < job.rows().size() && !job.rows()[k].trials().empty(); ++k) {
    const Repeat& row = job.rows()[k];
    const val learners =
        list_up_to(row.learners().size(), [&](std::size_t learner) { return learner_value(row, learner, false); });
    rows.call<void>("push", object({{"points", job.options().sizes[k]},
                                    {"trials", row.trials().size()},
                                    {"learners", learners},
                                    {"comparison", comparison_value(row)}}));
  }
  return object({{"complete", complete},
                 {"testedOn", name_among(tested_on_names, job.tested_on())},
                 {"rows", rows},
                 {"csv", csv_of(job)}});
}

Work learning_curve(Watch& watch, Setup setup, Fields options) {
  LearningCurveOptions plan{.draw = setup.data.recipe ? Draw::generated : Draw::subsets};
  options.read_choice("draw", plan.draw, draw_names);
  Vector sizes;
  options.read("sizes", sizes);
  // Any other size becomes 0, which the check refuses.
  for (const double size : sizes)
    plan.sizes.push_back(is_whole(size, 0, limits::points) ? static_cast<std::size_t>(size) : 0);
  options.read_whole("repeats", plan.repeats, 1, most_trials);
  read_seed(options, plan.seed);
  const auto valid = finish_options(options, plan.test_points, setup, plan.draw == Draw::generated).and_then([&] {
    return LearningCurve::check(setup.data, setup.learners, plan);
  });
  if (!valid) co_return std::unexpected(valid.error());
  LearningCurve job(setup.data, setup.learners, plan);
  co_return co_await watch.follow(job, [&](bool complete) { return learning_curve_value(job, complete); });
}

template <Work (*Function)(Watch&, Setup, Fields)>
val job_on_setup(const val& given, const val& options) {
  return start_job(Function, Setup::of(given), options);
}

}  // namespace

EMSCRIPTEN_BINDINGS(trials) {
  emscripten::function("generate", &generated);
  emscripten::function("testPoints", &test_points);
  emscripten::function("target", &target);
  emscripten::function("disagreement", &disagreement);
  emscripten::function("repeat", &job_on_setup<repeat>);
  emscripten::function("stepCurves", &job_on_setup<step_curves>);
  emscripten::function("learningCurve", &job_on_setup<learning_curve>);
}

}  // namespace novikoff::bindings
