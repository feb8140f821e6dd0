#include "core/learn/training.hpp"

#include "core/learn/settings.hpp"

namespace novikoff {

Result<void> Training::check(const Dataset& data) const {
  if (data.empty()) return fail(ErrorCode::data, "There are no points.");
  if (learner().maximises_margin && !data.has_both_classes()) {
    return fail(ErrorCode::data, "An SVM needs points of both classes.");
  }
  for (const Setting& setting : settings()) {
    if (!learner().uses(setting.key)) continue;
    if (auto valid = setting.check(setting.field.get(*this)); !valid) return valid;
  }
  return feature_map.check(data).and_then([&] {
    return learner().online() ? perceptron.check(data.size(), feature_map.dimensions(data.features())) : Result<void>();
  });
}

std::uint64_t epoch_cap(const Dataset& data, const Training& training, const Separation& separation) {
  const bool will_end = training.learner().theorem != Theorem::none && separation.bound.has_value();
  return training.perceptron.max_epochs.value_or(default_epoch_cap(data, will_end));
}

std::unique_ptr<Trainer> make_trainer(SharedData data, const Training& training, const Separation& separation) {
  Training capped = training;
  capped.perceptron.max_epochs = epoch_cap(*data, training, separation);
  return training.learner().make(std::move(data), capped, separation);
}

}  // namespace novikoff
