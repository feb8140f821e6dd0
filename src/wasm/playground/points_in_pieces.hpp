#pragma once

#include "arguments.hpp"

namespace novikoff::bindings {

/// Points that pass to or from JavaScript a piece at a time, since a copy of them all would hold the page up.
class PointsInPieces {
 public:
  explicit PointsInPieces(SharedData data = share(Dataset())) : data_(std::move(data)) {}

  /// Every piece has the same features and classes, and together they have `total` points.
  val add(const val& piece, std::size_t total);
  /// Ends the adding.
  SharedData whole();
  /// Copies of so many points, from the one given. `missing` counts its places from the first of them.
  [[nodiscard]] val piece(std::size_t first, std::size_t most) const;

 private:
  SharedData data_;
  std::shared_ptr<Dataset> growing_;  ///< the same, while pieces are added
};

/// From a `PointsInPieces`, or from flat arrays.
Result<SharedData> points_of(const val& data);

}  // namespace novikoff::bindings
