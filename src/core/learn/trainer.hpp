#pragma once

#include <array>
#include <limits>
#include <variant>

#include "core/model/model.hpp"
#include "core/numeric/budget.hpp"

namespace novikoff {

enum class Stop : std::uint8_t {
  running,
  converged,
  cap,
  waiting,        ///< the order is the user's, and the picks have run out
  range,          ///< the numbers are too large or too small for doubles
  not_separable,  ///< a hard margin does not exist
  stopped,        ///< by the user, or at a time limit
};

/// As the library, the element and CSV files spell it.
constexpr const char* name_of(Stop stop) {
  return std::array{
      "running", "converged", "cap", "waiting", "range", "not-separable", "stopped"}[std::to_underlying(stop)];
}

/// A *step* is an update of the model. A *visit* scores one point, and is a *mistake* if it finds y·f(x) ≤ 0. Steps and
/// mistakes are the same only for the perceptron.
struct Progress {
  std::uint64_t steps = 0;
  std::uint64_t visits = 0;
  std::uint64_t epochs = 0;  ///< passes completed
  Stop stop = Stop::running;
  std::uint64_t mistakes = 0;

  /// The same place in a run, which fixes its mistakes too.
  bool operator==(const Progress& other) const {
    return steps == other.steps && visits == other.visits && epochs == other.epochs && stop == other.stop;
  }
};

/// Where to pause: as soon as any one count is reached. By default, nowhere.
struct Goal {
  static constexpr std::uint64_t never = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t steps = never;
  std::uint64_t visits = never;
  std::uint64_t epochs = never;

  [[nodiscard]] bool met(const Progress& now) const {
    return now.stop != Stop::running || now.steps >= steps || now.visits >= visits || now.epochs >= epochs;
  }
  bool operator==(const Goal&) const = default;
};

/// An online learner scores a point, and may then update its model.
struct Visit {
  std::size_t point = 0;
  double score = 0;  ///< f(x) before any update
  bool mistake = false;

  bool operator==(const Visit&) const = default;
};

/// SMO optimises two multipliers. As in the textbook, the second is solved for and clipped, and the first follows.
struct PairStep {
  std::array<std::size_t, 2> points{};
  std::array<double, 2> before{}, after{};  ///< α
  std::array<double, 2> errors{};           ///< E = f(x) − y, before the step
  double curvature = 0;                     ///< K₁₁ + K₂₂ − 2K₁₂
  double unclipped = 0;                     ///< α₂ + y₂(E₁ − E₂)/curvature; infinite on a flat line
  double low = 0, high = 0;                 ///< L and H
  double gain = 0;                          ///< the rise in the dual's value

  bool operator==(const PairStep&) const = default;
};

/// The hard-margin SVM takes in the point deepest inside its band, and is solved again.
struct Admission {
  std::size_t point = 0;
  double functional_margin = 0;  ///< y·f(x) before
  double margin_before = 0;      ///< infinite at the first step
  double margin_after = 0;
  double slack = 1;  ///< 1 − y·f(x) before, with its own digits: it can be below the last one of y·f(x)

  bool operator==(const Admission&) const = default;
};

/// Without a bias nothing ties the multipliers together, so SMO optimises one at a time.
struct SingleStep {
  std::size_t point = 0;
  double before = 0, after = 0;  ///< α
  double gradient = 0;           ///< 1 − y·f(x) before the step, less α/2C for the squared hinge
  double curvature = 0;          ///< K(x, x), plus 1/2C for the squared hinge
  double unclipped = 0;          ///< α + gradient/curvature
  double high = 0;               ///< the limit on α
  double gain = 0;               ///< the rise in the dual's value

  bool operator==(const SingleStep&) const = default;
};

/// The linear soft margin is solved in one step.
struct DirectSolution {
  std::size_t iterations = 0;  ///< of the interior-point method

  bool operator==(const DirectSolution&) const = default;
};

using Event = std::variant<std::monostate, Visit, PairStep, Admission, SingleStep, DirectSolution>;

/// The multi-class perceptron's weights. Both lists have a model for each class, and are empty for any other learner.
struct ClassWeights {
  std::vector<Model> before, after;  ///< the latest step
  std::size_t rival = 0;             ///< the wrong class that lost ηx̂ at that step

  bool operator==(const ClassWeights&) const = default;
};

/// A trainer at one moment: all that an explanation shows.
struct Snapshot {
  Progress progress;
  Event step;                  ///< the latest step
  std::optional<Visit> visit;  ///< the latest visit, if it came after that step
  Model before;                ///< the working model before that step
  Model working;
  /// The pocket, the average or the vote, which predicts in place of the working weights.
  std::optional<Model> kept;
  std::uint64_t kept_step = 0;  ///< when the pocket was last filled
  Vector kept_scores;           ///< of the kept model on the training points, where scoring them afresh would be slow
  double factor = 0;            ///< the c of an online learner's latest step, in ŵ ← ŵ + ηcx̂
  double squared_losses = 0;    ///< Σ max(0, 1 − y·f(x))² over the updates, for a learner that seeks a margin
  ClassWeights classes;

  [[nodiscard]] const Model& model() const { return kept ? *kept : working; }
  bool operator==(const Snapshot&) const = default;
};

/// A solver's state, which can be copied and resumed. Stepping and running are this one `advance`.
class Trainer {
 public:
  virtual ~Trainer() = default;

  [[nodiscard]] virtual std::unique_ptr<Trainer> clone() const = 0;
  /// Goes on until the goal is met or the budget is spent.
  virtual void advance(const Goal& goal, Budget& budget) = 0;
  [[nodiscard]] virtual const Progress& progress() const = 0;
  [[nodiscard]] virtual Snapshot snapshot() const = 0;
  /// The working model's f(xᵢ) on the training points, by the trainer's own arithmetic.
  [[nodiscard]] virtual Vector scores() const = 0;
  /// How many updates each point has caused. Online learners only.
  [[nodiscard]] virtual Point corrections() const { return {}; }
  /// The memory that a copy takes.
  [[nodiscard]] virtual std::size_t bytes() const = 0;

  const Progress& run(const Goal& goal = {}) {
    Budget budget = Budget::unlimited();
    advance(goal, budget);
    return progress();
  }
  /// A snapshot, with its work charged to the budget. A dual form's two models each go through the support vectors.
  Snapshot snapshot_and_charge(Budget& budget) const {
    Snapshot now = snapshot();
    const Model& model = now.working;
    budget.spend(400 + bytes() / 8 + (model.dual() ? model.support_vectors().bytes() / 2 : 0));
    return now;
  }
  const Progress& step() { return run({.steps = progress().steps + 1}); }
};

}  // namespace novikoff
