#pragma once

#include "arguments.hpp"

/// Settings as scenes and the library's options have them, by way of the table of settings.
namespace novikoff::bindings {

/// The classes' names in their order, by which they are weighted. Two classes also answer to "-1" and "1".
using ClassNames = std::span<const std::string>;

/// Reads the settings with these keys, where "kernel" is the whole object. Any that is absent is left as it was.
void read_settings(Fields& fields, Training& training, std::string_view keys, ClassNames classes = {});
/// The `algorithm` and every setting, as a scene has them.
void read_settings(Fields& fields, Training& training, ClassNames classes = {});
val value_of(const Training& training, ClassNames classes = {});
/// With only the parameters that its type uses.
val value_of(const Kernel& kernel);

/// A choice as its id, a flag as a boolean, and none as undefined.
val value_of(const Setting& setting, const Training& training);
val value_of(const Rescaling& rescaling);
/// A model of φ(x) has its `featureMap` and its `scaling`, since it must be given φ(x) again.
val with_feature_map(const val& model, const FeatureMap& map);
/// A setting's row, for the keyboard form and for the build.
val description_of(const Setting& setting);

}  // namespace novikoff::bindings
