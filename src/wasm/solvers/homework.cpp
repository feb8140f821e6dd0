// Exact answers, their working, the checking of an attempt, and exercises.
#include <algorithm>

#include "core/data/split.hpp"
#include "homework/checking/verify.hpp"
#include "homework/exact/margins.hpp"
#include "homework/exact/paper_run.hpp"
#include "homework/exact/screen_forms.hpp"
#include "homework/exercises/sheet.hpp"
#include "homework/working/working.hpp"
#include "settings_value.hpp"

namespace novikoff::bindings {
namespace {

using namespace homework;

constexpr Names format_names = {"markdown", "html", "latex"};
constexpr Names kind_names = {"perceptron", "dual", "bound", "svm"};
constexpr Names question_names = {"steps", "table", "model", "bound"};

/// `subject` is `{data, settings, split}`, with the settings and the split as a scene has them.
Result<Problem> problem_of(const val& subject) {
  return data_of(subject["data"]).and_then([&](const SharedData& data) {
    Fields settings(subject["settings"], "settings");
    Training training;
    read_settings(settings, training);
    Fields split(subject["split"], "split");
    double share = 0;
    std::uint32_t seed = 1;
    split.read_within("testShare", share, 0, 0.9);
    read_seed(split, seed);
    return settings.finish().and_then([&] { return split.finish(); }).and_then([&] {
      if (share == 0) return Problem::of(data, training);
      const Indices train = Split::of(*data, share, seed).train;
      return Problem::of(novikoff::share(data->subset(train)), training, train);
    });
  });
}

template <Result<val> (*Function)(const Problem&, Fields)>
val on_problem(const val& subject, const val& options) {
  return answer(
      problem_of(subject).and_then([&](const Problem& problem) { return Function(problem, Fields(options)); }));
}

template <Result<val> (*Function)(const Problem&)>
val on_problem_alone(const val& subject) {
  return answer(problem_of(subject).and_then(Function));
}

val texts_of(const Rationals& values) {
  return list_of(values, [](const Rational& each) { return each.text(); });
}

val with_weights(const val& result, const Weights& weights) {
  if (!weights.w.empty()) with(result, {{"w", texts_of(weights.w)}});
  if (!weights.alpha.empty()) with(result, {{"alpha", texts_of(weights.alpha)}});
  return with(result, {{"b", weights.b.text()}});
}

val bound_value(const Problem& problem, const ExactBound& bound) {
  const val result = object({{"separable", !bound.witness},
                             {"radiusSquared", bound.radius_squared.text()},
                             {"radius", bound.radius().text()}});
  if (!bound.witness) {
    return with(result, {{"gammaSquared", bound.gamma_squared.text()},
                         {"gamma", bound.gamma().text()},
                         {"bound", bound.limit().text()}});
  }
  const val witness = object({{"weights", texts_of(bound.witness->weights)}, {"throughOrigin", !bound.bias}});
  if (bound.bias && problem.linear()) with(witness, {{"point", texts_of(bound.witness->shared_point(problem))}});
  return with(result, {{"witness", witness}});
}

val svm_value(const ExactSvm& svm) {
  val result = with_weights(object({{"objective", svm.objective.text()}}), {svm.w, svm.alpha, svm.b});
  if (!svm.has_boundary()) return result;
  return with(result, {{"marginSquared", (1 / svm.square_norm).text()}, {"margin", svm.margin().text()}});
}

val run_value(const Problem& problem, const PaperRun& run) {
  const std::size_t updates = run.updates.size();
  const val result = with_weights(object({{"mistakes", run.mistakes(updates)}}), run.model(problem));
  if (!run.rule.is_perceptron()) with(result, {{"updates", updates}});
  if (run.rule.is_aggressive()) with(result, {{"squaredLosses", run.squared_losses(updates).text()}});
  if (problem.training().learner().kept.votes) with(result, {{"counts", value_of(rounded(run.survival(updates)))}});
  const auto parting = run.parting(problem);
  return parting ? with(result, {{"partsAt", *parting}}) : result;
}

/// The settings' learner is one of the two. The other has its kernel, and a hard margin unless C is the price of slack.
Result<val> exact(const Problem& problem) {
  const Training& given = problem.training();
  const Theorem theorem = given.learner().theorem;
  const Result<ExactBound> bound = ExactBound::of(problem, given.perceptron.bias);
  if (!bound) return std::unexpected(bound.error());
  const Result<ExactSvm> svm =
      ExactSvm::beside(problem, theorem == Theorem::passive_aggressive ? hard_margin : given.penalty_in_use());
  if (!svm) return std::unexpected(svm.error());
  val result = bound_value(problem, *bound);
  if (!svm->witness) with(result, {{"svm", svm_value(*svm)}});
  if (bound->witness) return result;
  if (theorem != Theorem::none && theorem != Theorem::novikoff)
    with(result, {{"limit", bound->limit_for(problem).text()}});
  const auto perceptron = Problem::of(problem.data(), given.is_svm() ? as_perceptron(given) : given);
  const auto run = perceptron.and_then([](const Problem& each) { return PaperRun::of(each); });
  return run && run->converged() ? with(result, {{"perceptron", run_value(*perceptron, *run)}}) : result;
}

val forms_value(const ExactForms& forms) {
  return list_of(forms.all(), [](const auto& each) { return object({{"value", each.first}, {"form", each.second}}); });
}

Result<val> screen_forms(const Problem& problem) {
  return ScreenForms::of(problem).transform([](const ScreenForms& forms) {
    return object({{"margins", forms_value(forms.margins)},
                   {"steps", forms_value(forms.steps)},
                   {"parting", forms.parting.value_or(0)}});
  });
}

/// `options.translate` is our own function, and gives the wording for a pattern.
Document document_for(Fields& options) {
  Format format = Format::markdown;
  options.read_choice("format", format, format_names);
  return {format, [translate = options.take("translate")](const char* pattern) {
            return translate(val::u8string(pattern)).as<std::string>();
          }};
}

Result<val> working(const Problem& problem, Fields options) {
  Document document = document_for(options);
  WorkingOptions wanted;
  options.read("visits", wanted.visits);
  options.read("bound", wanted.bound);
  options.read("featureNames", wanted.names.features);
  options.read("positive", wanted.names.positive);
  options.read("negative", wanted.names.negative);
  if (wanted.names.features.size() != problem.data()->features()) wanted.names.features.clear();
  document.heading(title_of(problem), 1);
  return options.finish().and_then([&] { return write_working(document, problem, wanted, 2); }).transform([&] {
    return val(document.body());
  });
}

std::string whole_document(const std::string& format, const std::string& body) {
  const auto index = std::ranges::find(format_names, format) - format_names.begin();
  return Markup::of(static_cast<Format>(index)).whole(body);
}

Result<val> verdict(const Problem& problem, Fields fields) {
  Answer typed;
  for (const auto& [name, part] : answer_parts) fields.read(name, typed.*part);
  fields.read("partial", typed.partial);
  const auto fault_value = [&](const Fault& fault) {
    const val result = object(
        {{"code", fault.code}, {"pattern", fault.message.pattern}, {"arguments", val::array(fault.message.arguments)}});
    if (fault.point) with(result, {{"point", problem.number(*fault.point) - 1}});
    return fault.step ? with(result, {{"step", *fault.step}}) : result;
  };
  return fields.finish().and_then([&] { return verify(problem, typed); }).transform([&](const Verdict& found) {
    return object({{"faults", list_of(found.faults, fault_value)},
                   {"plane", found.plane ? value_of(*found.plane) : val::undefined()},
                   {"updates", found.updates},
                   {"steps", found.steps},
                   {"weights", found.weights}});
  });
}

Result<val> solution_value(const Problem& problem, Fields options) {
  Question question = Question::model;
  std::string so_far;
  options.read_choice("question", question, question_names);
  options.read("updates", so_far);
  return options.finish()
      .and_then([&] { return solution(problem, question, so_far); })
      .transform([](const Answer& right) {
        const val result = val::object();
        for (const auto& [name, part] : answer_parts) with(result, {{name, right.*part}});
        return result;
      });
}

Result<ExerciseRequest> request_of(const val& value) {
  Fields fields(value);
  ExerciseRequest request;
  fields.read_choice("kind", request.kind, kind_names);
  read_seed(fields, request.seed);
  fields.read_whole("points", request.points, ExerciseRequest::least_points, ExerciseRequest::most_points);
  fields.read_whole("updates", request.updates, 1, ExerciseRequest::most_updates);
  fields.read_whole("supportVectors", request.support_vectors, 0, novikoff::limits::points);
  return fields.finish().transform([&] { return request; });
}

val exercise_value(const val& request) {
  return answer(request_of(request).and_then(exercise).transform([](const Problem& problem) {
    return object(
        {{"data", value_of(*problem.data())}, {"settings", object({{"algorithm", problem.training().learner().id}})}});
  }));
}

/// `subject` is the exercise that `options.request` gave.
Result<val> variant(const Problem& problem, Fields options) {
  return request_of(options.take("request")).and_then([&](const ExerciseRequest& request) {
    Variant each{request};
    options.read_whole("number", each.number, 1, novikoff::limits::points);
    options.read("link", each.link);
    Document sheet = document_for(options);
    Document key = sheet;
    each.write_problem(sheet, problem);
    return options.finish().and_then([&] { return each.write_solution(key, problem); }).transform([&] {
      return object({{"sheet", sheet.body()}, {"key", key.body()}});
    });
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(homework) {
  emscripten::function("exact", &on_problem_alone<exact>);
  emscripten::function("screenForms", &on_problem_alone<screen_forms>);
  emscripten::function("working", &on_problem<working>);
  emscripten::function("verify", &on_problem<verdict>);
  emscripten::function("solution", &on_problem<solution_value>);
  emscripten::function("exercise", &exercise_value);
  emscripten::function("variant", &on_problem<variant>);
  emscripten::function("wholeDocument", &whole_document);
}

}  // namespace novikoff::bindings
