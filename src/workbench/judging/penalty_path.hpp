#pragma once

#include "core/learn/train.hpp"

namespace novikoff {

/// The linear soft margin at each of a range of C. As C rises, the margin narrows and the hinge's total slack falls.
class PenaltyPath {
 public:
  struct Sample {
    double penalty = 1;
    bool solved = false;  ///< otherwise the rest mean nothing
    double margin = 0;    ///< 1/‖w‖, which is infinite for w = 0
    double slack = 0;     ///< Σ ξ
    std::size_t support_vectors = 0;
  };

  /// 1, 2 and 5 times each power of ten, from 10⁻⁴ to 10⁴.
  static const Vector& penalties();

  /// The points are of both classes, and have been through any feature map. The options' own C is ignored.
  PenaltyPath(SharedData points, const SmoOptions& options)
      : points_(std::move(points)), training_{.algorithm = Algorithm::soft_svm, .smo = options} {}

  bool advance(Budget& budget);
  [[nodiscard]] double share_done() const;
  /// Those so far, from the least C up.
  [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }

 private:
  SharedData points_;
  Training training_;
  std::optional<TrainingJob> job_;
  std::vector<Sample> samples_;
};

}  // namespace novikoff
