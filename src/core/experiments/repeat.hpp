#pragma once

#include "core/experiments/summary.hpp"
#include "core/experiments/testing.hpp"
#include "core/experiments/trial_options.hpp"
#include "core/learn/training.hpp"
#include "core/sharing/divided_work.hpp"

namespace novikoff {

/// One learner in one trial, as its run ended. With many classes, counts are summed over the binary problems, and a
/// support vector counts once.
struct TrialRun {
  Stop stop = Stop::running;
  /// By `Measure`. Empty where it does not apply, such as an SVM's mistakes, and if there is no hard margin.
  std::array<std::optional<double>, measure_names.size()> values;

  [[nodiscard]] std::optional<double> operator[](Measure measure) const { return values[std::to_underlying(measure)]; }
  std::optional<double>& operator[](Measure measure) { return values[std::to_underlying(measure)]; }
  bool operator==(const TrialRun&) const = default;
};

struct Trial {
  std::uint32_t seed = 0;
  std::vector<TrialRun> runs;  ///< one for each learner

  bool operator==(const Trial&) const = default;
};

/// What gives one trial's very runs again.
struct TrialSetup {
  std::optional<Recipe> recipe;  ///< for fresh data. All of its points are trained on, so none may be held out.
  std::vector<Training> learners;
};

/// The trials in which the first learner's value is lower than the second's, the same, and higher.
struct HeadToHead {
  std::size_t wins = 0, ties = 0, losses = 0;
  std::optional<Summary> difference;  ///< the first's value less the second's, trial by trial
};

/// Trials counted by one measure, in bins that both learners share.
struct TrialHistogram {
  struct Group {
    std::size_t trials = 0;
    std::size_t unconverged = 0;  ///< among them
    std::size_t example = 0;      ///< the index of the first trial with the largest value
  };
  struct Bin {
    double from = 0, to = 0;      ///< from ≤ value < to. For a count, both are whole.
    std::array<Group, 2> groups;  ///< by learner
  };

  std::vector<Bin> bins;  ///< of one width, with no gaps
  /// The last bin is wider, and takes a long tail that would squeeze the rest into a few bins.
  bool open_ended = false;
};

/// There are one or two, and each suits the training points, or the generated ones if those are to be fresh.
Result<void> check_trial_learners(const ExperimentData& data, std::span<const Training> learners, bool fresh_data);

/// One or two learners, many times over. Within a trial both have the same points, seed and test points.
///
/// Fresh orders are the shuffled ones, unless a learner picks a random mistake. A learner that asks for no cap keeps
/// the usual ones if its first trial converges. Otherwise it gets the epochs that so many trials can afford.
///
/// Each trial is a part. It is done once every trial has ended, or after a fault.
class Repeat final : public DividedWork {
 public:
  /// The options, the data and the learners suit each other.
  static Result<void> check(const ExperimentData& data, std::span<const Training> learners,
                            const RepeatOptions& options);

  /// They have passed the `check`. With `subset`, the fresh order is that of a fresh choice of so many training points.
  /// `share_of_work` is this experiment's part in a larger one, whose default caps it shares.
  Repeat(ExperimentData data, std::vector<Training> learners, const RepeatOptions& options,
         std::optional<std::size_t> subset = {}, double share_of_work = 1);

  [[nodiscard]] double share_done() const { return static_cast<double>(trials().size()) / options().trials; }
  /// Why it has ended early: a formula has no value at some generated point, or the noise always leaves one class.
  [[nodiscard]] const std::optional<Message>& fault() const;

  [[nodiscard]] const RepeatOptions& options() const;
  [[nodiscard]] const ExperimentData& data() const;
  /// As they were given.
  [[nodiscard]] const std::vector<Training>& learners() const;
  /// The area only if it serves both learners.
  [[nodiscard]] TestedOn tested_on() const;
  /// The cap on epochs that this experiment gave a learner, if it gave one.
  [[nodiscard]] std::optional<std::uint64_t> imposed_cap(std::size_t learner) const;

  /// Those that have ended, up to the first that has not. All that follows is about them, and is worked out at each
  /// call.
  [[nodiscard]] const std::vector<Trial>& trials() const;
  /// Not for subsets.
  [[nodiscard]] TrialSetup setup(std::size_t trial) const;
  /// Over the trials that have this measure, those that met a cap included.
  [[nodiscard]] std::optional<Summary> summary(std::size_t learner, Measure measure) const;
  /// How many of a learner's runs ended in this way.
  [[nodiscard]] std::size_t ended(std::size_t learner, Stop stop) const;
  /// Empty unless some trial has this measure for two learners.
  [[nodiscard]] std::optional<HeadToHead> head_to_head(Measure measure) const;
  [[nodiscard]] TrialHistogram histogram(Measure measure, std::size_t max_bins = 30) const;

  /// Every value of this measure is a multiple of it. It is 0 for an area.
  [[nodiscard]] double unit_of(Measure measure) const;

  void describe(Archive& archive) const override;
  [[nodiscard]] Size size() const override;

  struct State;

 private:
  friend class LearningCurve;  // whose parts are those of its rows

  bool work_on(std::size_t part, Budget& budget) override;
  void drop_part() override { trial_.reset(); }
  void transfer(std::size_t part, Archive& archive) override;
  bool combine(std::size_t part) override;

  std::shared_ptr<State> state_;
  std::optional<Task<>> trial_;  ///< the one under way
};

}  // namespace novikoff
