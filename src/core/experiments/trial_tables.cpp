#include "core/experiments/trial_tables.hpp"

#include "core/experiments/tables.hpp"

namespace novikoff {

std::string csv_of(const Repeat& repeat) {
  Csv csv("trial,seed,learner,algorithm,stop,updates,mistakes,training_error,test_error,support_vectors");
  for (std::size_t t = 0; t < repeat.trials().size(); ++t) {
    const Trial& trial = repeat.trials()[t];
    for (std::size_t learner = 0; learner < trial.runs.size(); ++learner) {
      const TrialRun& run = trial.runs[learner];
      csv.count(t + 1).count(trial.seed).count(learner + 1);
      csv.cell(repeat.learners()[learner].learner().id).cell(name_of(run.stop));
      for (const std::optional<double> value : run.values) csv.cell(value);
      csv.end_row();
    }
  }
  return csv.text();
}

std::string csv_of(const StepCurves& curves) {
  const bool tested = curves.tested_on() != TestedOn::nothing;
  std::string header = "step";
  for (const auto& series : curves.series()) {
    const std::string name = predictor_names.begin()[std::to_underlying(series.predictor)];
    header += "," + name + "_training_error";
    if (tested) header += "," + name + "_test_error";
  }
  Csv csv(header);
  for (std::size_t k = 0; k < curves.steps().size(); ++k) {
    csv.count(curves.steps()[k]);
    for (const auto& series : curves.series()) {
      csv.cell(series.training_error[k]);
      if (tested) csv.cell(series.test_error[k]);
    }
    csv.end_row();
  }
  return csv.text();
}

std::string csv_of(const LearningCurve& curve) {
  Csv csv(
      "points,learner,algorithm,trials,capped,not_separable,training_error,training_error_se,test_error,test_error_se");
  for (std::size_t k = 0; k < curve.rows().size(); ++k) {
    const Repeat& row = curve.rows()[k];
    for (std::size_t learner = 0; learner < row.learners().size() && !row.trials().empty(); ++learner) {
      csv.count(curve.options().sizes[k]).count(learner + 1).cell(row.learners()[learner].learner().id);
      csv.count(row.trials().size())
          .count(row.ended(learner, Stop::cap))
          .count(row.ended(learner, Stop::not_separable));
      for (const Measure measure : {Measure::training_error, Measure::test_error}) {
        const std::optional<Summary> found = row.summary(learner, measure);
        csv.cell(found ? found->mean : std::optional<double>()).cell(found ? found->standard_error : std::nullopt);
      }
      csv.end_row();
    }
  }
  return csv.text();
}

}  // namespace novikoff
