#pragma once

#include "core/experiments/summary.hpp"
#include "core/learn/training.hpp"

namespace novikoff {

/// How one run of an experiment ended. Unless it converged, `mistakes` is only how far it came.
struct Outcome {
  std::uint32_t seed = 0;
  std::uint64_t mistakes = 0;
  Stop stop = Stop::running;
  std::optional<double> test_error;  ///< the share of the test points that its model gets wrong, if there are any

  [[nodiscard]] bool converged() const { return stop == Stop::converged; }
  bool operator==(const Outcome&) const = default;
};

/// The same perceptron in the shuffled order of `seed`. A random start stays as it was, and so does the bound.
Training shuffled(Training training, std::size_t features, std::uint32_t seed);

/// One perceptron on one data set, in many seeded orders.
class Shuffles {
 public:
  static constexpr std::uint32_t default_runs = 1000;

  /// `training` is a perceptron's and has passed its `check`. The seeds are 1 to `runs`.
  /// `test` may be null or empty. Like `data`, it has been through any feature map.
  Shuffles(SharedData data, Training training, std::uint64_t max_epochs, std::uint32_t runs = default_runs,
           SharedData test = {});

  /// True once every run has ended.
  bool advance(Budget& budget);
  [[nodiscard]] double share_done() const { return static_cast<double>(outcomes_.size()) / runs_; }
  [[nodiscard]] const std::vector<Outcome>& outcomes() const { return outcomes_; }
  /// Over the runs that converged, like the histogram's spread.
  [[nodiscard]] std::optional<Summary> mistakes() const;
  /// Over all of the runs, since one that met its cap has a model too.
  [[nodiscard]] std::optional<Summary> test_error() const;
  [[nodiscard]] bool has_test() const { return test_ != nullptr; }

 private:
  /// True once the run that has ended has been scored on every test point.
  bool test(Budget& budget);

  SharedData data_, test_;
  Training training_;
  std::uint32_t runs_;
  std::unique_ptr<Trainer> current_;
  std::optional<Model> model_;  ///< its model, while that is being tested
  std::size_t tested_ = 0, wrong_ = 0;
  std::vector<Outcome> outcomes_;
};

/// Runs counted by their mistakes, those that converged apart from those that did not.
struct Histogram {
  struct Group {
    std::size_t runs = 0;
    Outcome worst;  ///< the first run with the most mistakes
  };
  struct Bin {
    std::uint64_t from = 0, to = 0;  ///< both included
    Group converged, unfinished;
  };
  /// Over the runs that converged.
  struct Spread {
    std::uint64_t least, most;
    double median;
  };

  std::vector<Bin> bins;  ///< of one whole width, with no gaps
  std::size_t unfinished = 0;
  std::optional<Spread> spread;

  static Histogram of(std::span<const Outcome> outcomes, std::uint64_t max_bins = 40);
};

}  // namespace novikoff
