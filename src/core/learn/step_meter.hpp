#pragma once

#include "core/learn/step_metrics.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// Takes a run's `StepMetrics` as work that can be paused, and keeps what is the same at every step.
class StepMeter {
 public:
  /// The points must outlive it and its tasks.
  StepMeter(const Dataset& train, const Training& training);

  /// Of the trainer as it is now. The task needs neither the trainer nor the meter.
  [[nodiscard]] Task<StepMetrics> measure(const Trainer& trainer) const;
  /// The points are so few that a pause would not be worth while.
  [[nodiscard]] bool quick() const;
  /// Goes on with one of those tasks, and finishes a quick one whatever the budget. True once it is done.
  bool advance(Task<StepMetrics>& task, Budget& budget) const;

 private:
  struct Subject;

  static Task<StepMetrics> complete(std::shared_ptr<Subject> subject, StepMetrics metrics,
                                    std::unique_ptr<Trainer> of_classes);

  std::shared_ptr<Subject> subject_;
};

/// min y·f(x) over the points, of which there is one at least.
double least_margin_of(const Dataset& data, Point scores);

}  // namespace novikoff
