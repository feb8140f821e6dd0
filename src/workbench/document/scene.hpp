#pragma once

#include <string>

#include "core/data/generators.hpp"
#include "core/data/split.hpp"
#include "core/experiments/trial_options.hpp"
#include "core/learn/training.hpp"
#include "workbench/document/schema.hpp"

namespace novikoff {

/// How the training points are cross-validated.
struct Validation {
  static constexpr std::size_t leave_one_out = 0;

  std::size_t folds = 5;
  std::uint32_t seed = 1;

  bool operator==(const Validation&) const = default;
};

/// The settings of the experiments on generalisation.
struct ExperimentSettings {
  RepeatOptions repeat;
  StepCurveOptions step_curves;
  LearningCurveOptions learning_curve;

  bool operator==(const ExperimentSettings&) const = default;
};

/// Everything that the user has made: the one thing that is undone. The same scene always gives the same run.
struct Scene {
  SharedData data = share(Dataset());
  SharedSchema schema = share(Schema());
  std::string preset;              ///< the preset that the data still is, if any
  std::optional<Recipe> recipe;    ///< how it was generated, until it is edited
  Training training;               ///< its picks count within the training points
  std::optional<Training> pinned;  ///< the settings of a second run, on the same points
  double test_share = 0;
  std::uint32_t split_seed = 1;
  Indices test_points;                   ///< those that came from a test file, rising. With any, no share is held out.
  std::string test_source;               ///< that file
  std::optional<BinaryProblem> problem;  ///< of many classes, the one to step through; empty for the first
  Validation validation;
  ExperimentSettings experiments;
  std::vector<Vector> queries;  ///< unlabelled points to predict

  // The rest is undone with the scene, but is no part of its value, and is not saved.
  std::uint32_t data_id = 0;    ///< stays while the points are edited, and is new when others take their place
  std::uint32_t numbering = 0;  ///< stays while each index means the same point
  std::size_t last_moved = 0;   ///< a point, where other data is likeliest to differ
  bool picked_by_hand = false;  ///< the picks were clicked one by one, and not loaded whole
  double soft_penalty = 1;      ///< the last finite C, for when the soft margin is turned on again
  std::array<double, 3> kernel_scales{1, 1, rbf_scale(1.5)};  ///< the last of each type, for when it is chosen again

  [[nodiscard]] Result<void> check() const;
  /// Empty if nothing is held out.
  [[nodiscard]] Split split() const;
  [[nodiscard]] bool same_data(const Scene& other) const;
  /// Both train on the same points.
  [[nodiscard]] bool same_points(const Scene& other) const {
    return test_share == other.test_share && split_seed == other.split_seed && test_points == other.test_points &&
           same_data(other);
  }
  bool operator==(const Scene& other) const {
    return training == other.training && pinned == other.pinned && queries == other.queries && preset == other.preset &&
           recipe == other.recipe && problem == other.problem && validation == other.validation &&
           experiments == other.experiments && test_source == other.test_source &&
           (schema == other.schema || *schema == *other.schema) && same_points(other);
  }
};

/// a == b. On many points it seldom needs a pass to say no, if told of those that are likely to differ.
bool same_values(const Dataset& a, const Dataset& b, std::initializer_list<std::size_t> suspects = {});

/// Among those that the training points have: the scene's, or else one with the same +1, or else the first.
BinaryProblem chosen_problem(const Scene& scene, std::span<const BinaryProblem> problems);

}  // namespace novikoff
