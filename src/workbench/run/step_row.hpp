#pragma once

#include "core/learn/training.hpp"

namespace novikoff {

/// What the iteration table shows of one step. It is far smaller than a snapshot, whose models hold their support
/// vectors.
struct StepRow {
  /// The most points for which a row keeps every α.
  static constexpr std::size_t most_alphas = 12;

  Progress progress;
  Event step;
  Plane plane;                            ///< after the step; w is empty with a kernel
  Vector alphas;                          ///< after a dual update on few points
  std::optional<double> alpha;            ///< after any dual update, that of its point
  double factor = 0, squared_losses = 0;  ///< as in the snapshot
  std::size_t rival = 0;                  ///< after a class update, the class that lost the point
  std::vector<Plane> planes;              ///< after a class update, every class's weights

  static StepRow of(const Snapshot& now, std::size_t points);
  /// The point that caused the step, or the first of SMO's pair. The start has none.
  [[nodiscard]] std::optional<std::size_t> point() const;
  bool operator==(const StepRow&) const = default;
};

}  // namespace novikoff
