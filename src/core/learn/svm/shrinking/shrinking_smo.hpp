#pragma once

#include "core/learn/svm/shrinking/kernel_rows.hpp"
#include "core/learn/svm/shrinking/pair_search.hpp"
#include "core/learn/svm/smo_pair.hpp"

namespace novikoff {

/// `Smo` for many points: the same kind of step and the same optimum, in rounds. A round takes its pairs from a working
/// set, and keeps g = y − Σ αⱼyⱼK(xⱼ, x) only for that set. Then every other point's g catches up, by one row for each
/// α that has changed, however often it did. Only a look at all of the points ends the run. Where the options
/// allow `any_steps`, Newton steps come between the pair steps.
class ShrinkingSmo final : public Trainer {
 public:
  /// Whether `scores` will be wanted during the run. It is then kept quick, at some cost. The steps are the same.
  enum class Watched : std::uint8_t { no, yes };

  /// As for `Smo`, with a bias.
  ShrinkingSmo(SharedData data, const SmoOptions& options, Kernel kernel, Watched watched = Watched::yes);

  [[nodiscard]] std::unique_ptr<Trainer> clone() const override { return std::make_unique<ShrinkingSmo>(*this); }
  void advance(const Goal& goal, Budget& budget) override;
  [[nodiscard]] const Progress& progress() const override { return progress_; }
  [[nodiscard]] Snapshot snapshot() const override;
  /// With a kernel these are running sums, which differ from the model's own by rounding.
  [[nodiscard]] Vector scores() const override;
  [[nodiscard]] std::size_t bytes() const override;

 private:
  enum class Phase : std::uint8_t { preparing, choosing, beginning, stepping, catching_up, checking };

  /// Every point's g, for the α of some earlier step.
  struct Sums {
    SharedVector alpha, implied_bias;
    std::size_t changed = 0;    ///< how many α have changed since
    std::size_t caught_up = 0;  ///< how far through the working set a catch-up has come
  };
  struct Biases {
    double before = 0, after = 0;  ///< the latest step
  };

  void choose_members();
  void begin_round();
  void take_steps(const Goal& goal, Budget& budget);
  /// False if the round has ended instead.
  bool take_step(Budget& budget);
  /// Moves every free α at once, if the pair steps since the last such move have cost as much as it will.
  void take_newton_step_if_due(Budget& budget);
  /// Gives how far yα fell.
  double set_alpha(std::size_t place, double alpha);
  [[nodiscard]] bool round_is_long() const;
  void end_round(std::optional<Stop> ending = {});
  /// True once `sums` is for the present α.
  bool catch_up(Sums& sums, Budget& budget) const;
  /// Looks at all of the points, and ends the run or begins a round. `checked` says that g has just come from α.
  void review(bool checked);
  void finish(Stop stop);

  [[nodiscard]] const Indices& members() const { return *members_; }
  [[nodiscard]] bool works_on_all() const { return members().size() == alpha_.size(); }
  /// The most by which rounding can have moved any g.
  [[nodiscard]] double drift() const;
  [[nodiscard]] Biases biases() const;

  std::shared_ptr<const SvmDual> dual_;
  std::shared_ptr<KernelRows> rows_;
  Watched watched_;

  Progress progress_;
  Phase phase_ = Phase::preparing;
  Vector alpha_;
  std::size_t free_ = 0;         ///< how many α are between their bounds
  std::uint64_t newton_at_ = 0;  ///< the count of steps after the latest Newton step
  double alpha_sum_ = 0, largest_alpha_sum_ = 0;
  Sums at_start_;  ///< of the round
  Sums recent_;    ///< later ones for `scores`, or empty

  SharedIndices members_;  ///< the working set
  SharedIndices next_members_;
  double next_bias_ = 0;  ///< by which they are chosen
  PairSearch search_;
  double target_ = 0;  ///< the gap at which the round ends
  std::uint64_t round_steps_ = 0;
  bool closed_ = false;                  ///< the round has reached the tolerance on its own points
  std::optional<Stop> ending_;           ///< why the run is about to end
  std::shared_ptr<Task<Vector>> check_;  ///< copies made meanwhile share it
  int failed_checks_ = 0;

  PairStep last_;  ///< its errors lack b
  std::array<std::size_t, 2> last_places_{};
  mutable std::optional<Biases> biases_ = Biases();  ///< empty until they are worked out from the working set
};

}  // namespace novikoff
