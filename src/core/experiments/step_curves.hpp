#pragma once

#include "core/experiments/testing.hpp"
#include "core/experiments/trial_options.hpp"
#include "core/learn/training.hpp"

namespace novikoff {

/// What predicts at a step. The first four come from one perceptron's run, and `own` is any other learner's model.
enum class Predictor : std::uint8_t { last, pocket, average, vote, own };
inline constexpr std::initializer_list<const char*> predictor_names = {"last", "pocket", "average", "vote", "own"};

/// Training and test error against the step. Each is measured just after its step, and the last at the run's end.
///
/// The perceptron, its dual form, the pocket, the average and the vote all make the same run, so any of them gives all
/// four predictors, or three with a kernel, which has no pocket.
class StepCurves {
 public:
  struct Series {
    Predictor predictor;
    Vector training_error, test_error;  ///< at each of the steps; no test error if it is tested on nothing
  };

  static Result<void> check(const ExperimentData& data, const Training& training, const StepCurveOptions& options);

  /// They have passed the `check`. Of many classes, a binary learner runs on `problem`, or else on the first.
  StepCurves(ExperimentData data, Training training, const StepCurveOptions& options,
             std::optional<BinaryProblem> problem = {});

  /// True once it is done, or after a fault.
  bool advance(Budget& budget) { return task_.advance(budget); }
  [[nodiscard]] double share_done() const;
  /// Why there are no curves: there is no hard margin.
  [[nodiscard]] const std::optional<Message>& fault() const;

  [[nodiscard]] const StepCurveOptions& options() const;
  /// Never the area, since a vote is not flat and the curves are to be compared.
  [[nodiscard]] TestedOn tested_on() const;
  /// Those measured so far, rising from 1. A long run has every early step, and then fewer.
  [[nodiscard]] const std::vector<std::uint64_t>& steps() const;
  [[nodiscard]] const std::vector<Series>& series() const;
  /// How the whole run ends. It is `running` until that is known, which is before any step is measured.
  [[nodiscard]] const Progress& end() const;
  /// Where the curves end. It is before the run's end if following every vote would take too long, and no cap was
  /// asked for.
  [[nodiscard]] std::uint64_t last_step() const;

  struct State;

 private:
  std::shared_ptr<State> state_;
  Task<> task_;
};

}  // namespace novikoff
