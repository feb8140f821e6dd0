#pragma once

#include <variant>

#include "core/learn/settings.hpp"
#include "core/numeric/task.hpp"
#include "workbench/document/scene.hpp"

/// Changes to a scene. Indices count within all of its points.
namespace novikoff::edit {

struct LoadPreset {
  std::string id;
  bool from_menu = false;    ///< and not named by a scene or an attribute
  bool points_only = false;  ///< even an example about one algorithm leaves the settings alone
};
struct Generate {
  Recipe recipe;
};
/// Other points altogether. The settings stay.
struct ReplaceData {
  SharedData data;
  SharedSchema schema = share(Schema());
};
struct ReplaceScene {
  Scene scene;
};
/// The same points and queries, in new coordinates.
struct RescaleData {
  Rescaling rescaling;
};
/// Takes back every rescaling, whatever has been done since.
struct RestoreUnits {};
struct AddPoint {
  Vector x;
  int label;
  std::optional<std::size_t> of_class;  ///< in place of the label
};
struct MovePoints {
  Indices points;
  Vector x;  ///< their new coordinates, row-major
};
/// Among many classes, each goes on to the next.
struct FlipPoints {
  Indices points;
};
struct SetClass {
  Indices points;
  std::size_t of_class;
};
/// One more, with no points yet.
struct AddClass {};
/// With its points. There must be more than two.
struct RemoveClass {
  std::size_t of_class;
};
struct DeletePoints {
  Indices points;
};
/// Deletes the rest. The points kept are all for training.
struct KeepPoints {
  Indices points;
};
struct Clear {};
struct SetTraining {
  Training training;
  bool picked_by_hand = false;  ///< if its picks are new
};
/// The settings of the second run, or none.
struct Pin {
  std::optional<Training> training;
};
/// These two bring back the parameter that the choice had when it was last made.
struct ChooseKernel {
  KernelType type;
};
struct SetSoftMargin {
  bool soft;
};
struct SetSplit {
  double test_share;
  std::uint32_t seed;
};
/// Takes the place of any other test file. The points have the scene's features and classes. With none, it is removed.
struct SetTestFile {
  SharedData points;
  std::string source;
};
struct ChooseProblem {
  BinaryProblem problem;
};
struct SetValidation {
  Validation validation;
};
struct SetExperiments {
  ExperimentSettings experiments;
};
/// One trial of an experiment, in one step. With a recipe its points are generated, and none is held out.
struct LoadTrial {
  std::optional<Recipe> recipe;
  Training training;
  std::optional<Training> pinned;
};
struct SetQueries {
  std::vector<Vector> queries;
};

}  // namespace novikoff::edit

namespace novikoff {

using Edit =
    std::variant<edit::LoadPreset, edit::Generate, edit::ReplaceData, edit::ReplaceScene, edit::RescaleData,
                 edit::RestoreUnits, edit::AddPoint, edit::MovePoints, edit::FlipPoints, edit::DeletePoints,
                 edit::KeepPoints, edit::Clear, edit::SetTraining, edit::Pin, edit::ChooseKernel, edit::SetSoftMargin,
                 edit::SetSplit, edit::SetQueries, edit::SetClass, edit::AddClass, edit::RemoveClass, edit::SetTestFile,
                 edit::ChooseProblem, edit::SetValidation, edit::SetExperiments, edit::LoadTrial>;

/// The edit that a user makes by giving a setting this value, which has passed its `check`.
Edit change_of_setting(const Scene& scene, const Setting& setting, double value);

/// The same for a text, unless it is refused.
Result<Edit> change_of_setting(const Scene& scene, const Setting& setting, std::string_view typed);

/// The scene after the edit, or why it is refused.
Result<Scene> edited(const Scene& before, const Edit& edit);
/// The same, as work that pauses while it copies the points. Both must outlive it.
Task<Result<Scene>> edited_in_slices(const Scene& before, const Edit& edit);

}  // namespace novikoff
