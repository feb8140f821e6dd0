// The answer, for a student who asks to be shown it.
#include "homework/checking/parts.hpp"
#include "homework/document/tex.hpp"
#include "homework/exact/margins.hpp"

namespace novikoff::homework {
namespace {

std::string listed(const Rationals& values) { return tex::joined(values, ", ", &Rational::text); }

Result<Answer> next_update(const Problem& problem, std::string_view so_far) {
  const Result<PaperRun> run = checked_run(problem);
  if (!run) return std::unexpected(run.error());
  return TypedUpdate::table(problem, so_far).transform([&](const std::vector<TypedUpdate>& lines) {
    Weights now = run->start;
    for (const TypedUpdate& line : lines) now = now.updated(problem, line.point);
    const Indices mistakes = now.mistakes(problem);
    if (mistakes.empty()) return Answer{};
    const auto next = has_fixed_order(problem) ? run->point_of(lines.size() + 1) : std::nullopt;
    const std::size_t i = next.value_or(mistakes.front());
    now = now.updated(problem, i);
    Answer answer{.point = "x" + std::to_string(problem.number(i)), .b = now.b.text()};
    problem.training().has_alpha() ? answer.alpha = now.alpha[i].text() : answer.w = listed(now.w);
    return answer;
  });
}

Answer table_of(const Problem& problem, const PaperRun& run) {
  Answer answer;
  for (const PaperRun::Update& each : run.updates) answer.updates += table_line(problem, each.point, each.after);
  return answer;
}

Answer model_of(const Problem& problem, const PaperRun& run) {
  const Weights model = run.model(problem);
  return {.w = listed(model.w),
          .b = model.b.text(),
          .alpha = problem.training().has_alpha() ? listed(model.alpha) : "",
          .mistakes = has_fixed_order(problem) && !run.repeats ? std::to_string(run.updates.size()) : ""};
}

Result<Answer> answer_of_svm(const ExactSvm& svm) {
  if (svm.witness) return fail(ErrorCode::data, "The classes are not separable, so there is no hard margin.");
  return Answer{.w = listed(svm.w),
                .b = svm.b.text(),
                .alpha = listed(svm.alpha),
                .margin = svm.has_boundary() ? svm.margin().text() : ""};
}

Result<Answer> answer_of_bound(const ExactBound& bound) {
  if (bound.witness) return fail(ErrorCode::data, "The classes are not separable, so Novikoff's bound does not apply.");
  return Answer{.radius = bound.radius().text(), .gamma = bound.gamma().text(), .bound = bound.limit().text()};
}

}  // namespace

Result<Answer> solution(const Problem& problem, Question question, std::string_view so_far) {
  if (question == Question::bound)
    return ExactBound::of(problem, problem.training().bias_in_use()).and_then(answer_of_bound);
  if (problem.training().is_svm()) return ExactSvm::of(problem).and_then(answer_of_svm);
  if (question == Question::steps) return next_update(problem, so_far);
  if (question == Question::model && problem.training().learner().kept.votes)
    return fail(ErrorCode::option, vote_has_no_weights);
  return (question == Question::table ? checked_run(problem) : finished_run(problem))
      .transform([&](const PaperRun& run) {
        return question == Question::table ? table_of(problem, run) : model_of(problem, run);
      });
}

}  // namespace novikoff::homework
