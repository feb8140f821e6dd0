// check, and training by any learner.
#include "classifier_value.hpp"
#include "core/classify/classifier_job.hpp"
#include "core/data/missing.hpp"
#include "theorem_value.hpp"
#include "training_argument.hpp"
#include "training_value.hpp"

namespace novikoff::bindings {
namespace {

constexpr std::uint64_t longest_trace = 100'000;

struct Request : TrainingArguments {
  std::optional<std::size_t> trace;
  bool theorem = false;

  static Result<Request> of(const val& data, Fields settings, std::optional<Algorithm> algorithm) {
    if (!algorithm) {
      settings.take("trace");
      settings.take("theorem");
    }
    return TrainingArguments::of(data, settings, algorithm).and_then([&](const TrainingArguments& given) {
      Request request{given};
      const bool all_classes = given.training.learner().all_classes();
      const std::size_t weights =
          given.training.feature_map.dimensions(given.data->features()) * (all_classes ? given.data->classes() : 1);
      settings.read("theorem", request.theorem);
      settings.read_whole("trace", request.trace, 0, std::min<std::uint64_t>(longest_trace, limits::values / weights));
      if (request.trace && given.data->many_classes() && !all_classes)
        settings.refuse("trace", "{} is for two classes.");
      return settings.finish().transform([&] { return request; });
    });
  }
};

/// The points as the learner was given them.
SharedData mapped_by(const Classifier& classifier, const SharedData& data) {
  return classifier.feature_map.applied(with_missing_filled(data, classifier.fill));
}

void add_trace(const val& result, const Request& request, const TrainedClassifier& trained, const SharedData& mapped) {
  const Trained& run = trained.runs.front();
  if (!request.trace || (trained.fitted.learner().exact() && !run.separation.svm)) return;
  const SharedData points = trained.classifier.problems.front().points(mapped);
  with(result, {{"trace", trace_of(points, trained.fitted, run, *request.trace)}});
}

/// A hard margin that is not solved yet has no plane.
bool has_nothing(const TrainedClassifier& trained) {
  return trained.fitted.learner().exact() && trained.runs.front().end.progress.stop == Stop::stopped;
}

/// What the learner's own method gives: its one run, and that run's warnings.
val run_value(const Request& request, const TrainedClassifier& trained) {
  if (has_nothing(trained)) return val::undefined();
  const Trained& run = trained.runs.front();
  const SharedData mapped = mapped_by(trained.classifier, request.data);
  const val result = result_value(run, trained.fitted, *mapped);
  std::vector<Warning> warnings = run.warnings;
  std::erase_if(warnings, [](const Warning& each) { return each.kind == Warning::Kind::direct_solver; });
  if (run.separation.svm || !trained.fitted.learner().exact()) with_warnings(result, warnings);
  add_trace(result, request, trained, mapped);
  return value_of(trained.classifier, request.class_names, val::array(std::vector{result}));
}

/// One of a classifier's models. The hard margin gains what the other SVMs have.
val problem_value(const Trained& run, const Training& training, const Dataset& points) {
  const Learner& learner = training.learner();
  if (learner.all_classes() && points.classes() > 2) return with_stop(value_of(run.end.working), run.end.progress.stop);
  val result = with_stop(result_value(run, training, points), run.end.progress.stop);
  if (!learner.exact() || !run.separation.svm) return result;
  return with(val::global("Object").call<val>("assign", value_of(run.end.working), result),
              {{"objective", 0.5 / square(run.separation.svm->margin)}});
}

/// The multi-class perceptron's one run stands for every problem. A class without points keeps its weights of 0.
void add_one_run(const val& result, const TrainedClassifier& trained, const Dataset& data) {
  const Classifier& classifier = trained.classifier;
  std::vector<Model> by_class(classifier.classes, Model(Plane{Vector(data.features())}));
  for (std::size_t p = 0; p < classifier.problems.size(); ++p)
    by_class[classifier.problems[p].positive] = classifier.models[p];
  with(with_counts(result, trained.runs.front().end.progress), {{"byClass", planes_of(by_class)}});
}

/// The points that some vote keeps.
Indices voters(const Classifier& classifier, const Dataset& data) {
  Indices all;
  for (std::size_t p = 0; p < classifier.problems.size(); ++p) {
    const Vote* vote = classifier.models[p].vote();
    if (vote == nullptr) continue;
    const Indices members = classifier.problems[p].members(data);
    for (const std::size_t i : vote->support()) all.push_back(members[i]);
  }
  return data.complement(data.complement(all));
}

void add_totals(const val& result, const TrainedClassifier& trained, const Dataset& data) {
  const Learner& learner = trained.fitted.learner();
  with_stop(result, trained.stop());
  if (learner.all_classes()) {
    add_one_run(result, trained, data);
    return;
  }
  Progress all;
  for (const Trained& run : trained.runs) {
    all.steps += run.end.progress.steps;
    all.mistakes += run.end.progress.mistakes;
  }
  if (learner.kept.votes || trained.fitted.has_alpha()) {
    const Indices support = learner.kept.votes ? voters(trained.classifier, data) : trained.support_vectors(data);
    with(result, {{"supportVectors", value_of(support)}});
  }
  if (learner.online()) with(result, {{"mistakes", count_of(all.mistakes)}, {"updates", count_of(all.steps)}});
}

val classifier_value(const Request& request, const TrainedClassifier& trained, const std::vector<Warning>& warnings) {
  if (has_nothing(trained)) return val::undefined();
  const Classifier& classifier = trained.classifier;
  const SharedData mapped = mapped_by(classifier, request.data);
  const Learner& learner = trained.fitted.learner();
  // Only these results are measured on their problem's points.
  const bool is_scored = learner.kept.name != nullptr || learner.theorem == Theorem::margin ||
                         trained.fitted.algorithm == Algorithm::pegasos;
  const val models = list_up_to(trained.runs.size(), [&](std::size_t p) {
    const SharedData points = is_scored ? classifier.problems[p].points(mapped) : mapped;
    return problem_value(trained.runs[p], trained.fitted, *points);
  });
  const val result = with_warnings(value_of(classifier, request.class_names, models), warnings);
  if (mapped->many_classes()) add_totals(result, trained, *mapped);
  add_trace(result, request, trained, mapped);
  return result;
}

/// Gives each run of the result its `theorem`, if that was asked for. At a time limit, those that are left have none.
Work with_theorems(Watch& watch, const Request& request, const TrainedClassifier& trained, val result) {
  if (!request.theorem) co_return result;
  const Classifier& classifier = trained.classifier;
  const SharedData mapped = mapped_by(classifier, request.data);
  Training training = trained.fitted;
  training.feature_map = {};
  const bool one_run = !mapped->many_classes() || training.learner().all_classes();
  for (std::size_t p = 0; p < (one_run ? 1 : trained.runs.size()); ++p) {
    auto theorem = theorem_of(classifier.problems[p].points(mapped), training, trained.runs[p].end);
    co_await watch.wait_for(theorem, [&](bool /*complete*/) { return result; });
    with(one_run ? result : result["models"][p], {{"theorem", theorem.result()}});
  }
  co_return result;
}

Work train_one(Watch& watch, Request request) {
  ClassifierJob job(request.data, request.training);
  const Result<val> result =
      co_await watch.follow(job, [&](bool /*complete*/) { return run_value(request, job.result()); });
  if (!request.theorem) co_return result;
  const TrainedClassifier trained = job.result();
  co_return co_await with_theorems(watch, request, trained, *result);
}

Work train_any(Watch& watch, Request request) {
  std::optional<ClassifierJob> job(std::in_place, request.data, request.training);
  co_await watch.follow(
      *job, [&](bool complete) { return complete ? val::undefined() : classifier_value(request, job->result(), {}); });
  const TrainedClassifier trained = job->result();
  job.reset();
  auto advice = warnings_about(trained, request.data);
  const Result<val> result = co_await watch.wait_for(advice, [&](bool complete) {
    return classifier_value(request, trained, complete ? advice.result() : trained.runs.front().warnings);
  });
  co_return co_await with_theorems(watch, request, trained, *result);
}

val start_training(const Result<Request>& request, Work (*work)(Watch&, Request)) {
  if (!request) return answer(std::unexpected(request.error()));
  return start_job([&](Watch& watch) { return work(watch, *request); });
}

/// `learner` is a place in the table of learners.
val train_by(std::uint8_t learner, const val& data, const val& options) {
  const auto request = Request::of(data, Fields(options), Algorithm{learner});
  if (learner_of(Algorithm{learner}).all_classes()) return start_training(request, train_any);
  return start_training(request.and_then([](const Request& each) {
    return needs_two_classes(*each.data).transform([&] { return each; });
  }),
                        train_one);
}

val train(const val& data, const val& settings) {
  return start_training(Request::of(data, Fields(settings, "settings"), std::nullopt), train_any);
}

val report_value(const Dataset& data, const FeatureMap& map, const Separation& found, const Snapshot& perceptron) {
  const val report = object({{"points", data.size()},
                             {"features", data.features()},
                             {"classes", object({{"positive", "1"}, {"negative", "-1"}})},
                             {"separable", found.bound.has_value()},
                             {"perceptron", with_feature_map(with_warnings(online_value(perceptron), {}), map)}});
  if (!found.bound) return with(report, {{"witness", value_of(*found.witness)}});
  const auto warnings =
      ScaleCheck().warnings({.algorithm = Algorithm::hard_margin_svm}, Stop::converged, found.svm->errors);
  return with(report, {{"novikoff", value_of(*found.bound)},
                       {"svm", with_feature_map(with_warnings(value_of(*found.svm), warnings), map)}});
}

/// The verdict comes first, and is news while the perceptron runs.
Work check(Watch& watch, SharedData given, Fields options) {
  Training training;
  read_settings(options, training, "rate maxEpochs bias firstPoint featureMap");
  const FeatureMap map = std::exchange(training.feature_map, {});
  const auto valid = finish_with_controls(options).and_then([&] { return needs_both_classes(*given); }).and_then([&] {
    return map.check(*given).and_then([&] { return training.perceptron.check(*given); });
  });
  if (!valid) co_return std::unexpected(valid.error());

  const SharedData data = map.applied(given);
  const Separation found = co_await SeparationSolver::solve(data, {.bias = training.perceptron.bias}, {});
  watch.news = found.bound ? object({{"separable", true}, {"novikoff", value_of(*found.bound)}})
                           : object({{"separable", false}, {"witness", value_of(*found.witness)}});
  training.perceptron.max_epochs = epoch_cap(*data, training, found);
  TrainingJob perceptron(data, training);
  co_return co_await watch.follow(
      perceptron, [&](bool /*complete*/) { return report_value(*data, map, found, perceptron.result().end); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  emscripten::function("check", &job_on_data<check>);
  emscripten::function("trainBy", &train_by);
  emscripten::function("train", &train);
}

}  // namespace novikoff::bindings
