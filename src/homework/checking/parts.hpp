#pragma once

#include "homework/checking/typed.hpp"
#include "homework/checking/verify.hpp"
#include "homework/exact/paper_run.hpp"

/// The checks of an answer's parts. Each adds its faults to the verdict.
namespace novikoff::homework {

/// The w, b and α of an answer, as far as it has them.
struct TypedModel {
  std::optional<TypedList> w, b, alpha;

  static Result<TypedModel> of(const Problem& problem, const Answer& answer);
  /// w, or else Σ αyx; and b, or else 0.
  [[nodiscard]] Weights weights(const Problem& problem) const;
  /// As far as it goes, it is these weights; or with `rounded`, decimals of them.
  [[nodiscard]] bool is(const Weights& truth, bool rounded = false) const;
};

inline const Fault rounded_fault{
    "rounded", "This is right to the digits given, but it is not exact. Write a fraction, or a root."};

inline constexpr const char* vote_has_no_weights = "A vote has no one w and b. Check its updates instead.";

/// Unless there is a kernel or a feature map.
std::optional<Plane> plane_of(const Problem& problem, const Weights& weights);
/// A line of an update table, as `TypedUpdate` reads it.
std::string table_line(const Problem& problem, std::size_t point, const Weights& after);

Result<void> check_table(const Problem& problem, const Answer& answer, Verdict& verdict);
/// The weights that a perceptron ends on, and the count of its mistakes.
Result<void> check_perceptron(const Problem& problem, const Answer& answer, Verdict& verdict);
Result<void> check_svm(const Problem& problem, const Answer& answer, Verdict& verdict);
Result<void> check_bound(const Problem& problem, const Answer& answer, Verdict& verdict);

/// The run, if the learner is one whose updates are checked.
Result<PaperRun> checked_run(const Problem& problem);
/// The same, if it comes to an end within the limits.
Result<PaperRun> finished_run(const Problem& problem);

}  // namespace novikoff::homework
