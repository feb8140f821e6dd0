#pragma once

#include "arguments.hpp"
#include "core/numeric/task.hpp"
#include "core/sharing/divided_work.hpp"

/// Long work as a job, which web/library/work.ts advances a slice at a time and may give up at any point.
namespace novikoff::bindings {

using Work = Task<Result<val>>;

/// How some work stands between its slices. The functions may refer to that work's own variables.
class Watch {
 public:
  /// The value of the work so far, which is `complete` or has been stopped.
  using Report = std::function<Result<val>(bool complete)>;

  /// Runs anything with `advance` and `share_done` to its end, and gives its report.
  template <class Job>
  Work follow(Job& job, Report report) {
    if constexpr (std::derived_from<Job, DividedWork>) divided_ = &job;
    return follow([&job](Budget& budget) { return job.advance(budget); }, [&job] { return job.share_done(); },
                  std::move(report));
  }
  /// The same for work that has only `advance`.
  Work wait_for(auto& job, Report report) {
    return follow([&job](Budget& budget) { return job.advance(budget); }, {}, std::move(report));
  }
  Work follow(std::function<bool(Budget&)> advance, std::function<double()> share_done, Report report);

  [[nodiscard]] double share_done() const { return share_done_ ? share_done_() : 0; }
  /// Undefined if there is nothing yet.
  [[nodiscard]] Result<val> so_far() const { return report_ ? report_(false) : val::undefined(); }
  /// Null unless the work that is being followed has parts to lend.
  [[nodiscard]] DividedWork* divided() const { return divided_; }

  val news;  ///< something that is known before the end

 private:
  std::function<double()> share_done_;
  Report report_;
  DividedWork* divided_ = nullptr;
};

/// A report for work that is of no use until it is complete.
inline Result<val> nothing_yet(bool /*complete*/) { return val::undefined(); }

/// `{value}` with a job, which the caller has to delete.
val start_job(FunctionRef<Work(Watch&)> start);
/// The same for work on a subject, unless that has been refused.
template <class Subject>
val start_job(Work (*work)(Watch&, Subject, Fields), Result<Subject> subject, const val& options) {
  if (!subject) return answer(std::unexpected(subject.error()));
  return start_job([&](Watch& watch) { return work(watch, *std::move(subject), Fields(options)); });
}

/// As `Fields::finish`, letting through the options that JavaScript acts on.
Result<void> finish_with_controls(Fields& options);

Result<void> needs_two_classes(const Dataset& data);
/// Points of two classes, with any missing values filled.
Result<SharedData> binary_data_of(const val& data);

/// Work on such points and its options, in the form that is exported.
template <Work (*Function)(Watch&, SharedData, Fields)>
val job_on_data(const val& data, const val& options) {
  return start_job(Function, binary_data_of(data), options);
}

}  // namespace novikoff::bindings
