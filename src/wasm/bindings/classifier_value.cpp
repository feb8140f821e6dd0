#include "classifier_value.hpp"

namespace novikoff::bindings {

val value_of(const Classifier& classifier, ClassNames classes) {
  return value_of(classifier, classes, list_of(classifier.models, [](const Model& model) { return value_of(model); }));
}

val value_of(const Classifier& classifier, ClassNames classes, const val& models) {
  val result = models[0];
  if (classifier.classes > 2) {
    for (std::size_t p = 0; p < classifier.problems.size(); ++p) {
      const auto& [positive, negative] = classifier.problems[p];
      with(models[p], {{"positive", positive}});
      if (negative) with(models[p], {{"negative", *negative}});
    }
    result = object({{"classLabels", val::array(classes.begin(), classes.end())},
                     {"multiclass", classifier.problems.front().negative ? "one-vs-one" : "one-vs-rest"},
                     {"models", models}});
  }
  if (!classifier.fill.empty()) with(result, {{"fill", value_of(classifier.fill)}});
  return with_feature_map(result, classifier.feature_map);
}

}  // namespace novikoff::bindings
