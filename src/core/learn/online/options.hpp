#pragma once

#include <optional>

#include "core/data/dataset.hpp"
#include "core/model/plane.hpp"

namespace novikoff {

/// Which point comes next. An *epoch* is one pass over the data, so each search of `first`, `random` and `worst` is
/// one.
enum class Order : std::uint8_t {
  cyclic,
  first,     ///< the first mistake, searching from the top
  shuffled,  ///< afresh each epoch
  random,    ///< any one of the mistakes
  worst,     ///< the mistake with the least y·f(x)
  manual,    ///< the user's picks
};

enum class Start : std::uint8_t { zero, random, typed };

/// The settings of any online learner.
struct PerceptronOptions {
  double rate = 1;  ///< η
  bool bias = true;
  Order order = Order::cyclic;
  Indices picks;
  Start start = Start::zero;
  Plane typed_start;
  std::uint32_t seed = 1;
  /// Empty for `default_epoch_cap`.
  std::optional<std::uint64_t> max_epochs;
  /// No setting: `make_trainer` limits the updates where they are dear and no cap was asked for.
  std::optional<std::uint64_t> max_updates;
  std::size_t first_point = 0;  ///< where each epoch of the cyclic order begins
  double threshold = 1;         ///< the margin perceptron's θ

  [[nodiscard]] Result<void> check(std::size_t points, std::size_t features) const;
  [[nodiscard]] Result<void> check(const Dataset& data) const { return check(data.size(), data.features()); }
  /// (w₀, b₀)
  [[nodiscard]] Plane starting_plane(std::size_t features) const;
  /// (w₀, b₀)/η
  [[nodiscard]] Plane start_in_units_of_rate(std::size_t features) const;
  bool operator==(const PerceptronOptions&) const = default;
};

/// Times any coordinate within the limit, a weight up to this size is still far from overflowing.
inline constexpr double largest_weight = 1e150;

/// Scores with these weights neither overflow nor vanish. `size` is the length of the data's magnitudes.
bool scores_in_range(double size, const Plane& weights, bool bias);

/// Enough to see a run that cannot converge settle into its cycle.
inline constexpr std::uint64_t short_epoch_cap = 1000;

/// A run on separable data must end, so it gets a few seconds' work: millions of epochs on a small set.
std::uint64_t default_epoch_cap(const Dataset& data, bool separable);

}  // namespace novikoff
