#include "core/learn/training.hpp"

#include <algorithm>

#include "core/learn/settings.hpp"

namespace novikoff {

SmoOptions Training::svm_in_use() const {
  if (has_soft_margin()) return smo;
  return {.penalty = hard_margin,
          .tolerance = smo.tolerance,
          .max_steps = smo.max_steps,
          .bias = smo.bias,
          .any_steps = smo.any_steps};
}

bool Training::needs_fitting() const {
  return scale != Scale::none || (gamma_from_data && !kernel_in_use().linear()) ||
         svm_in_use().weighting == Weighting::balanced;
}

Result<void> Training::check(const Dataset& data) const {
  if (data.empty()) return fail(ErrorCode::data, "There are no points.");
  if (data.many_classes() && classes_present(data).size() < 2) {
    return fail(ErrorCode::data, "The points must be of two classes or more.");
  }
  if (learner().maximises_margin && !data.many_classes() && !data.has_both_classes()) {
    return fail(ErrorCode::data, "An SVM needs points of both classes.");
  }
  for (const Setting& setting : settings()) {
    if (!learner().uses(setting.key)) continue;
    if (auto valid = setting.check(setting.field.get(*this)); !valid) return valid;
  }
  if (algorithm == Algorithm::pegasos && smo.penalty == hard_margin) {
    return fail(ErrorCode::option, "Pegasos needs a finite C, since its steps are CN/t.");
  }
  if (!suits_order(*this, perceptron.order)) {
    return fail(ErrorCode::option,
                "Pegasos updates at every visit, so its order must be cyclic, shuffled, random or manual.");
  }
  if (auto valid = check_class_weights(svm_in_use()); !valid) return valid;
  return feature_map.check(data).and_then([&] {
    return learner().online() ? perceptron.check(data.size(), feature_map.dimensions(data.features())) : Result<void>();
  });
}

std::unique_ptr<Trainer> make_trainer(SharedData data, const Training& training, const Separation& separation) {
  Training capped = training;
  capped.perceptron.max_epochs = epoch_cap(*data, training, separation);
  capped.perceptron.max_updates = capped.smo.max_steps = step_cap(*data, training);
  return training.learner().make(std::move(data), capped, separation);
}

}  // namespace novikoff
