#include "workbench/lab/trial_reports.hpp"

namespace novikoff {

TrialSummaries::TrialSummaries(const Repeat& repeat) : trials_(repeat.trials().size()) {
  for (std::size_t learner = 0; learner < repeat.learners().size(); ++learner) {
    for (std::size_t m = 0; m < measure_names.size(); ++m) {
      summaries_[learner][m] = repeat.summary(learner, static_cast<Measure>(m));
    }
  }
}

RepeatReport RepeatReport::of(const Repeat& repeat) {
  RepeatReport report{.summaries = TrialSummaries(repeat)};
  for (std::size_t m = 0; m < measure_names.size(); ++m) {
    report.histograms.push_back(repeat.histogram(static_cast<Measure>(m)));
    report.contests.push_back(repeat.head_to_head(static_cast<Measure>(m)));
  }
  return report;
}

}  // namespace novikoff
