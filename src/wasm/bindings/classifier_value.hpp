#pragma once

#include "core/classify/classifier.hpp"
#include "settings_value.hpp"

namespace novikoff::bindings {

/// For two classes, the one model. For more, `{classLabels, multiclass, models}`, where each model has its `positive`
/// class and any `negative` one, as places among the labels. Either has any `featureMap`, `scaling` and `fill`.
val value_of(const Classifier& classifier, ClassNames classes);
/// The same, around values that say more about each model.
val value_of(const Classifier& classifier, ClassNames classes, const val& models);

}  // namespace novikoff::bindings
