#pragma once

#include <limits>
#include <variant>

#include "core/learn/online/options.hpp"
#include "core/learn/trainer.hpp"
#include "core/numeric/function_ref.hpp"

namespace novikoff {

/// On data that no plane separates, the last weights are no better than any others. An observer watches the run, and
/// keeps something steadier to predict with.
enum class Keep : std::uint8_t { last, pocket, average, vote };

/// What an observer is told, at the start and after each update. The planes are in units of η.
struct WeightChange {
  const Plane& before;
  const Plane& after;
  const Progress& progress;
  std::size_t point;  ///< that caused the update
  /// Counts the points that the new weights get wrong, but no further than the number given.
  FunctionRef<std::size_t(std::size_t)> count_errors;
  /// The new weights' scores on the training points, in units of η.
  FunctionRef<Vector()> scores;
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

/// Adds up, over the visits, something that changes only at an update: for each point, its score or the sign of that.
class SumOverVisits {
 public:
  /// These values hold from the visit that is in progress.
  void change(Vector values, const Progress& progress);
  [[nodiscard]] Vector total(std::uint64_t visits) const;

 private:
  Vector sums_, values_;
  std::uint64_t visits_ = 0;  ///< that the sums cover
};

/// Every set of weights votes, as often as the visits after which it was current (Freund and Schapire, 1999). The
/// training points' votes are counted along the way, since counting them afresh would go through every update.
class Tally {
 public:
  /// `empty` has no updates yet.
  explicit Tally(Vote empty);

  void observe(const WeightChange& change);
  void report(const Plane& now, double rate, Snapshot& snapshot) const;

 private:
  std::shared_ptr<std::vector<Vote::Update>> log_;  ///< shared by the trainer's copies, which all make the same run
  Vote vote_;
  SumOverVisits votes_;
};

using Observer = std::variant<LastWeights, Pocket, Average, Tally>;

/// `start` is in units of η.
Observer observer_for(Keep keep, const SharedData& data, const Plane& start, const PerceptronOptions& options);

}  // namespace novikoff
