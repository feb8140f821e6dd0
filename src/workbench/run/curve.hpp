#pragma once

#include "core/learn/step_meter.hpp"
#include "workbench/run/timeline.hpp"

namespace novikoff {

/// A run's measures at evenly spaced steps, for its chart: every step of a short run.
class Curve {
 public:
  static constexpr std::uint64_t max_samples = 360;
  static constexpr std::size_t most_weights = 3;

  struct Sample {
    std::uint64_t step = 0;
    Fit working;
    std::size_t errors = 0;       ///< of the model that predicts
    double primal = 0, dual = 0;  ///< for an SVM; Pegasos has the primal alone
    Plane plane;                  ///< the working weights, if they are few enough to draw
    std::vector<Plane> planes;    ///< likewise, those of every class of the multi-class perceptron

    static Sample of(const StepMetrics& metrics);
  };

  void advance(const Timeline& timeline, const StepMeter& meter, Budget& budget);
  [[nodiscard]] bool busy(const Timeline& timeline) const { return next_step(timeline).has_value(); }
  [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }
  [[nodiscard]] std::uint64_t stride() const { return stride_; }

 private:
  [[nodiscard]] std::optional<std::uint64_t> next_step(const Timeline& timeline) const;

  std::vector<Sample> samples_;
  std::uint64_t stride_ = 1;
  std::unique_ptr<Trainer> trainer_;
  std::optional<Task<StepMetrics>> measuring_;
  std::uint64_t measured_step_ = 0;
};

}  // namespace novikoff
