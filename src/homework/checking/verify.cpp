#include "homework/checking/parts.hpp"

namespace novikoff::homework {

Result<TypedModel> TypedModel::of(const Problem& problem, const Answer& answer) {
  if (!answer.w.empty() && !problem.linear())
    return fail(ErrorCode::data, "With a kernel, w is never written down. Give α and b.");
  TypedModel model;
  Result<void> outcome;
  const auto read = [&](const std::string& text, std::size_t count, const char* name, std::optional<TypedList>& part,
                        const Indices& numbers = {}) {
    if (!outcome || text.empty()) return;
    outcome = TypedList::of(text, count, name, numbers).transform([&](TypedList list) { part = std::move(list); });
  };
  read(answer.w, problem.dimensions(), "w", model.w);
  read(answer.b, 1, "b", model.b);
  read(answer.alpha, problem.size(), "α", model.alpha, problem.numbers());
  return outcome.transform([&] { return model; });
}

Weights TypedModel::weights(const Problem& problem) const {
  Weights result{.alpha = alpha ? alpha->values : Rationals(problem.size()), .b = b ? b->values.front() : 0};
  result.w = w ? w->values : problem.weights(result.alpha);
  return result;
}

bool TypedModel::is(const Weights& truth, bool rounded) const {
  const auto matches = [&](const std::optional<TypedList>& part, const Rationals& values) {
    return !part || (rounded ? part->rounds(values) : part->is(values));
  };
  return matches(w, truth.w) && matches(b, {truth.b}) && matches(alpha, truth.alpha);
}

std::optional<Plane> plane_of(const Problem& problem, const Weights& weights) {
  if (!problem.training().linear_in_x()) return std::nullopt;
  const Plane plane{rounded(weights.w), weights.b.rounded()};
  return check_coordinates(plane.augmented(), 1) ? plane : std::optional<Plane>();
}

Result<Verdict> verify(const Problem& problem, const Answer& answer) {
  const bool svm = problem.training().is_svm();
  const bool has_table = !answer.updates.empty() || !answer.point.empty() || answer.partial;
  const bool has_model = answer.point.empty() && !(answer.w + answer.b + answer.alpha).empty();
  const bool has_bound = !(answer.radius + answer.gamma + answer.bound).empty();
  if (!svm && !answer.margin.empty()) return fail(ErrorCode::option, "The margin is checked only for an SVM.");
  if (svm && (has_table || !answer.mistakes.empty()))
    return fail(ErrorCode::option, "Updates and mistakes are checked only for a perceptron.");
  if (!has_table && !has_model && !has_bound && (answer.margin + answer.mistakes).empty())
    return fail(ErrorCode::data, "There is nothing to check yet. Fill in your answer first.");

  Verdict verdict;
  Result<void> outcome;
  const auto check = [&](bool wanted, auto part) {
    if (outcome && wanted) outcome = part(problem, answer, verdict);
  };
  check(has_table, check_table);
  check(has_model || !(answer.margin + answer.mistakes).empty(), svm ? check_svm : check_perceptron);
  check(has_bound, check_bound);
  return outcome.transform([&] { return verdict; });
}

}  // namespace novikoff::homework
