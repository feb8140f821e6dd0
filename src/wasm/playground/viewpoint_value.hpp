#pragma once

#include "arguments.hpp"
#include "workbench/document/viewpoint.hpp"

/// A scene's `view`. Users have stored these: a name here never changes.
namespace novikoff::bindings {

val value_of(const Viewpoint& viewpoint);
/// It leaves alone what the value does not mention.
void read_viewpoint(Fields& fields, Viewpoint& viewpoint);
/// The lowest version of the format that holds it.
int version_for(const Viewpoint& viewpoint);

}  // namespace novikoff::bindings
