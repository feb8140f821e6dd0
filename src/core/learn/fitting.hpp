#pragma once

#include "core/learn/training.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// What some settings take from the training points, which costs passes over all of them. It serves any settings with
/// the same formulas and the same kind of scaling.
struct Fitting {
  std::optional<Rescaling> scaling;
  std::optional<double> gamma;  ///< only if the settings asked for it
  SharedData mapped;            ///< the points after the formulas and the scaling, if gamma needed them

  /// The settings must outlive it.
  static Task<Fitting> of(const Training& training, SharedData points);
  /// False if these settings ask for a gamma that has not been worked out.
  [[nodiscard]] bool covers(const Training& training, const Dataset& points) const;
  /// What `fitted` gives.
  [[nodiscard]] Training applied(Training training, const Dataset& points) const;
};

/// `Rescaling::of`, as work that can be paused.
Task<Rescaling> rescaling_in_slices(const Dataset& data, Rescale method);
/// Likewise `map.applied(data)`.
Task<SharedData> mapped_in_slices(FeatureMap map, SharedData data);

}  // namespace novikoff
