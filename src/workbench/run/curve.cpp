#include "workbench/run/curve.hpp"

#include <algorithm>

namespace novikoff {

Curve::Sample Curve::Sample::of(const StepMetrics& metrics) {
  Sample sample{metrics.snapshot.progress.steps, metrics.working_fit, metrics.fit.errors};
  if (auto plane = metrics.snapshot.working.plane(); plane && plane->w.size() <= most_weights) {
    sample.plane = *std::move(plane);
    for (const Model& each : metrics.snapshot.classes.after) sample.planes.push_back(*each.plane());
  }
  sample.primal = metrics.objective.value_or(0);
  if (!metrics.kkt) return sample;
  sample.primal = metrics.kkt->primal;
  sample.dual = metrics.kkt->dual;
  return sample;
}

std::optional<std::uint64_t> Curve::next_step(const Timeline& timeline) const {
  if (samples_.empty()) return 0;
  const std::uint64_t last = samples_.back().step;
  const std::uint64_t known = timeline.frontier().steps;
  if (last + stride_ <= known) return last + stride_;
  if (timeline.explored() && last < known) return known;
  return std::nullopt;
}

void Curve::advance(const Timeline& timeline, const StepMeter& meter, Budget& budget) {
  while (timeline.frontier().steps > stride_ * max_samples) {
    stride_ *= 3;  // odd, since a perceptron often swings between two states, and an even stride would see only one
    std::erase_if(samples_, [&](const Sample& sample) { return sample.step % stride_ != 0; });
  }
  for (auto step = next_step(timeline); step && !budget.spent(); step = next_step(timeline)) {
    if (!measuring_ || measured_step_ != *step) {
      measuring_.reset();
      const bool at_end = timeline.explored() && *step > 0 && *step == timeline.frontier().steps;
      if (!timeline.replay(trainer_, at_end ? Goal{} : Goal{.steps = *step}, budget)) return;
      measuring_ = meter.measure(*trainer_);
      measured_step_ = *step;
    }
    if (!meter.advance(*measuring_, budget)) return;
    samples_.push_back(Sample::of(measuring_->result()));
    measuring_.reset();
    samples_.back().step = *step;
  }
}

}  // namespace novikoff
