#pragma once

#include "core/bounds/guarantee.hpp"

namespace novikoff {

/// The margin perceptron run to its end for one θ after another, on separable points.
class ThresholdSweep {
 public:
  struct Sample {
    double threshold = 0;
    std::uint64_t updates = 0;
    double margin = 0;  ///< min y·ŵ·x̂/‖ŵ‖
    Guarantee guarantee;
  };

  /// `data` has been through any feature map, and `bound` is its own. A manual order gives way to the cyclic one.
  ThresholdSweep(SharedData data, Training training, MistakeBound bound);

  /// True once it is done. The runs grow longer with θ, so it ends early when a fixed amount of work has been spent.
  bool advance(Budget& budget);
  [[nodiscard]] bool done() const { return done_; }
  /// 1, 2, 5, 10, … from about ηR²/1000 to 100ηR², which is where the guarantee climbs from nothing to γ/2.
  [[nodiscard]] const Vector& thresholds() const { return thresholds_; }
  /// For the first of those.
  [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }
  [[nodiscard]] Guarantee guarantee_at(double threshold) const;

 private:
  SharedData data_;
  Training training_;
  MistakeBound bound_;
  Vector thresholds_;
  std::vector<Sample> samples_;
  std::unique_ptr<Trainer> trainer_;
  std::int64_t work_left_ = 1'000'000'000;
  bool done_ = false;
};

std::string csv_of(const ThresholdSweep& sweep);

}  // namespace novikoff
