#pragma once

#include "core/experiments/shuffles.hpp"

namespace novikoff {

/// Points in the unit ball, near a random plane through its centre, and all moved by `offset` along that plane's
/// normal. Four of them fix both R and γ: with no offset the bound is 2/margin², whatever the points and the dimension.
struct Slab {
  double margin = 0.1;  ///< above 0 and below 1
  double offset = 0;
  std::size_t points = 64;    ///< 4 or more
  std::size_t dimension = 4;  ///< 2 or more

  [[nodiscard]] Dataset generate(std::uint32_t seed) const;
};

enum class Swept : std::uint8_t { margin, offset, points, dimension };
inline constexpr std::initializer_list<const char*> swept_names = {"margin", "offset", "points", "dimension"};

struct SweepOptions {
  Swept swept = Swept::margin;
  Vector values;             ///< empty for a range that shows the law
  std::uint32_t trials = 7;  ///< data sets for each value, with the seeds 1 to `trials`
  std::uint64_t max_epochs = 100'000;

  [[nodiscard]] Result<void> check() const;
};

/// The cyclic perceptron and its bound on a `Slab`, as one of its four numbers changes.
class Sweep {
 public:
  /// The trials at one value.
  struct Row {
    double value = 0;
    Vector bounds;
    std::vector<Outcome> outcomes;

    [[nodiscard]] double median_bound() const;
    /// Only if every trial converged: leaving out the long runs would understate it.
    [[nodiscard]] std::optional<double> median_mistakes() const;
  };
  /// The least-squares slope of log median against log value: the power that it grows with. An offset has its
  /// power only far out, so there the slope is that of the last two values.
  struct Slopes {
    std::optional<double> bound, mistakes;
  };

  /// The options have passed their `check`.
  explicit Sweep(SweepOptions options);

  /// True once every trial has ended.
  bool advance(Budget& budget);
  [[nodiscard]] double share_done() const;
  [[nodiscard]] const SweepOptions& options() const { return options_; }
  /// The values that are finished.
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  [[nodiscard]] Slopes slopes() const;

 private:
  void start_trial(Budget& budget);
  void end_trial();

  SweepOptions options_;
  std::vector<Row> rows_;
  Row row_;
  std::optional<SeparationSolver> solver_;
  std::unique_ptr<Trainer> perceptron_;
};

}  // namespace novikoff
