#pragma once

#include <optional>

#include "core/data/dataset.hpp"
#include "core/model/plane.hpp"
#include "core/numeric/budget.hpp"

namespace novikoff {

/// Counts the errors of one plane after another, for the pocket on many points.
///
/// Few planes beat the best so far, so the points that the best one gets wrong or nearly wrong are scored first, which
/// ends most counts early. They are scored in whole numbers of 16 bits, and again in doubles if that leaves the sign
/// in doubt. So a count is always that of a plain loop, whatever was counted before.
class ErrorCounter {
 public:
  /// On fewer points a plain loop is about as quick.
  static constexpr std::size_t least_points = 1001;

  /// `sizes` is max |xᵢⱼ| for each feature j.
  ErrorCounter(SharedData data, Vector sizes);
  static std::shared_ptr<ErrorCounter> of(const SharedData& data, const Vector& sizes);

  /// The points with y·f(x) ≤ 0, counted no further than `enough`.
  std::size_t count(const Plane& plane, std::size_t enough, Budget& budget);

 private:
  /// Rounds the weights, and gives the most by which a score in whole numbers can be off. Empty if they do not fit.
  std::optional<std::int32_t> round_weights(const Plane& plane);
  /// Rounds the next block of points in the order.
  void round_block();
  /// The errors that are sure in the block that starts at this place. Its doubtful points join `doubtful_`.
  std::size_t screen(std::size_t first, std::int32_t error);
  /// Counts the errors among `doubtful_` in doubles, and empties it.
  std::size_t settle_doubts(const Plane& plane, Budget& budget);
  /// Ranks more of the points, roughly, by y·f(x) under the best plane. Once all have a rank, it orders them.
  void reorder(Budget& budget);

  SharedData data_;
  Vector sizes_;       ///< with 1 for the bias
  double full_scale_;  ///< the whole number that stands for a feature's size
  Vector to_whole_;    ///< full scale / size; empty if some size is too small for that
  std::vector<std::uint32_t> order_;
  std::vector<std::uint8_t> ranks_;  ///< for the next order, so far
  /// y·x̂ for the first points in that order, by blocks. Within a block, two features of each point come in turn.
  std::vector<std::int16_t> rounded_;
  std::vector<std::int16_t> weights_;
  std::vector<std::uint32_t> doubtful_;
  std::optional<Plane> best_;  ///< unless the order is already by it
  /// The points scored since they were ordered, and how many make that worth doing again.
  std::uint64_t scored_ = 0, patience_;
};

}  // namespace novikoff
