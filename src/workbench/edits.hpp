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

using Edit = std::variant<edit::LoadPreset, edit::Generate, edit::ReplaceData, edit::ReplaceScene, edit::RescaleData,
                          edit::AddPoint, edit::MovePoints, edit::FlipPoints, edit::DeletePoints, edit::KeepPoints,
                          edit::Clear, edit::SetTraining, edit::SetSplit, edit::SetQueries>;

/// The points after it have nothing to do with those before.
inline bool starts_afresh(const Edit& edit) {
  return std::holds_alternative<edit::LoadPreset>(edit) || std::holds_alternative<edit::ReplaceData>(edit) ||
         std::holds_alternative<edit::Clear>(edit) ||
         std::holds_alternative<edit::ReplaceScene>(edit);
}

/// The scene after the edit, or why it is refused.
Result<Scene> edited(Scene scene, const Edit& edit);

}  // namespace novikoff
