#include "core/learn/svm/make_smo.hpp"

#include "core/learn/caps.hpp"
#include "core/learn/svm/smo.hpp"

namespace novikoff {

constexpr std::size_t too_few_to_shrink = 100;

std::unique_ptr<Trainer> make_smo(SharedData data, const Training& training, const Separation& known,
                                  ShrinkingSmo::Watched watched) {
  SmoOptions options = training.svm_in_use();
  options.max_steps = step_cap(*data, training);
  const auto& witness = known.witness;
  const bool overlap =
      witness && !(witness->through_origin && options.bias) && (!witness->undecided || training.kernel.linear());
  const bool hopeless = options.penalty == hard_margin && overlap;
  if (data->size() > (options.any_steps ? too_few_to_shrink : few_points) && options.bias && !hopeless) {
    return std::make_unique<ShrinkingSmo>(std::move(data), options, training.kernel_in_use(), watched);
  }
  auto trainer = std::make_unique<Smo>(std::move(data), options, training.kernel_in_use());
  if (hopeless) trainer->refuse();
  return trainer;
}

}  // namespace novikoff
