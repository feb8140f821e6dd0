#pragma once

#include <variant>

#include "workbench/scene.hpp"

/// Changes to a scene. Indices count within all of its points.
namespace novikoff::edit {

struct LoadPreset {
  std::string id;
};
struct Generate {
  Recipe recipe;
};
/// The same points in new coordinates, or other points altogether.
struct ReplaceData {
  SharedData data;
};
struct AddPoint {
  Vector x;
  int label;
};
struct MovePoints {
  Indices points;
  Vector x;  ///< their new coordinates, row-major
};
struct FlipPoints {
  Indices points;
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
};
struct SetSplit {
  double test_share;
  std::uint32_t seed;
};
struct SetQueries {
  std::vector<Vector> queries;
};

}  // namespace novikoff::edit

namespace novikoff {

using Edit = std::variant<edit::LoadPreset, edit::Generate, edit::ReplaceData, edit::AddPoint, edit::MovePoints,
                          edit::FlipPoints, edit::DeletePoints, edit::KeepPoints, edit::Clear, edit::SetTraining,
                          edit::SetSplit, edit::SetQueries>;

/// The scene after the edit, or why it is refused.
Result<Scene> edited(Scene scene, const Edit& edit);

}  // namespace novikoff
