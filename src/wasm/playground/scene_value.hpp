#pragma once

#include "settings_value.hpp"
#include "viewpoint_value.hpp"
#include "workbench/document/scene.hpp"

/// A scene and its parts as the plain values of docs/formats.md. Users have stored these: a name here never changes.
/// Each reader starts from what it is given, and leaves alone what the value does not mention.
namespace novikoff::bindings {

val value_of(const Schema& schema);
void read_schema(Fields& fields, Schema& schema);

val value_of(const Goal& position);
void read_position(Fields& fields, const char* key, std::optional<Goal>& position);

/// Null takes the pinned run away.
void read_pinned(Fields& fields, std::optional<Training>& pinned, ClassNames classes);

/// Without the points, which travel as typed arrays.
val value_of(const Scene& scene, const Viewpoint& viewpoint);
/// Without `data`, the points are those of its `preset` or its `recipe`.
Result<Scene> read_scene(Fields& fields);

}  // namespace novikoff::bindings
