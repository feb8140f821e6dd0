#include "core/training.hpp"

#include "core/dual_perceptron.hpp"
#include "core/perceptron.hpp"
#include "core/support_search.hpp"

namespace novikoff {

Result<void> Training::check(const Dataset& data) const {
  if (data.empty()) return fail(ErrorCode::data, "There are no points.");
  if (is_svm() && !data.has_both_classes()) return fail(ErrorCode::data, "An SVM needs points of both classes.");
  return kernel_in_use().check().and_then([&] { return is_svm() ? smo.check() : perceptron.check(data); });
}

std::uint64_t epoch_cap(const Dataset& data, const Training& training, const Separation& separation) {
  return training.perceptron.max_epochs.value_or(default_epoch_cap(data, separation.bound.has_value()));
}

std::unique_ptr<Trainer> make_trainer(SharedData data, const Training& training, const Separation& separation) {
  PerceptronOptions options = training.perceptron;
  options.max_epochs = epoch_cap(*data, training, separation);
  switch (training.algorithm) {
    case Algorithm::perceptron: return std::make_unique<Perceptron>(std::move(data), options);
    case Algorithm::pocket: return std::make_unique<Perceptron>(std::move(data), options, Keep::pocket);
    case Algorithm::averaged: return std::make_unique<Perceptron>(std::move(data), options, Keep::average);
    case Algorithm::dual_perceptron: return std::make_unique<DualPerceptron>(std::move(data), options, training.kernel);
    case Algorithm::hard_margin_svm: return std::make_unique<SupportSearch>(std::move(data), separation.svm);
    case Algorithm::smo: {
      auto smo = std::make_unique<Smo>(std::move(data), training.smo, training.kernel);
      const auto& witness = separation.witness;
      const bool hopeless = witness && !witness->through_origin && (!witness->undecided || training.kernel.linear());
      if (training.smo.penalty == hard_margin && hopeless) smo->refuse();
      return smo;
    }
  }
  std::unreachable();
}

}  // namespace novikoff
