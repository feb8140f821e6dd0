#pragma once

#include <limits>
#include <variant>

#include "core/learn/trainer.hpp"
#include "core/numeric/function_ref.hpp"

namespace novikoff {

/// On data that no plane separates, the last weights are no better than any others. An observer watches the run, and
/// keeps something steadier to predict with.
enum class Keep : std::uint8_t { last, pocket, average };

/// What an observer is told, at the start and after each update. The planes are in units of η.
struct WeightChange {
  const Plane& before;
  const Plane& after;
  const Progress& progress;
  /// Counts the points that the new weights get wrong, but no further than the number given.
  FunctionRef<std::size_t(std::size_t)> count_errors;
};

struct LastWeights {
  static void observe(const WeightChange& /*change*/) {}
  static void report(const Plane& /*now*/, double /*rate*/, Snapshot& /*snapshot*/) {}
};

/// The weights with the fewest errors so far (Gallant, 1990).
class Pocket {
 public:
  void observe(const WeightChange& change);
  void report(const Plane& now, double rate, Snapshot& snapshot) const;

 private:
  Plane best_;
  std::uint64_t step_ = 0;
  std::size_t errors_ = std::numeric_limits<std::size_t>::max();
};

/// The mean of the weights after each visit (Freund and Schapire, 1999).
class Average {
 public:
  void observe(const WeightChange& change);
  void report(const Plane& now, double rate, Snapshot& snapshot) const;

 private:
  /// Adds these weights once for each visit from the last one summed up to `visits`.
  void add(const Plane& weights, std::uint64_t visits);

  Plane sum_;
  std::uint64_t visits_ = 0;
};

using Observer = std::variant<LastWeights, Pocket, Average>;

Observer observer_for(Keep keep);

}  // namespace novikoff
