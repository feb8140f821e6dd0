#pragma once

#include "core/learn/svm/smo_pair.hpp"
#include "core/learn/svm/svm_dual.hpp"

namespace novikoff {

/// Sequential minimal optimisation of the `SvmDual`, by two multipliers at a time (Platt, 1998; Li Hang, Algorithm
/// 7.5). `PairSelection` chooses them, and `solve_pair` updates them. Without a bias, the steps are those of
/// `smo_single.hpp`. `ShrinkingSmo` takes its place on many points.
///
/// Each point's implied bias gᵢ = yᵢ − Σ αⱼyⱼK(xⱼ, xᵢ) is kept as a running sum, which drifts. So before it stops, SMO
/// works g out again from α, and goes on if the KKT conditions do not hold after all.
class Smo final : public Trainer {
 public:
  /// The data has both classes; the options and the kernel have passed their `check`.
  Smo(SharedData data, const SmoOptions& options, Kernel kernel);

  [[nodiscard]] std::unique_ptr<Trainer> clone() const override { return std::make_unique<Smo>(*this); }
  void advance(const Goal& goal, Budget& budget) override;
  [[nodiscard]] const Progress& progress() const override { return progress_; }
  [[nodiscard]] Snapshot snapshot() const override {
    return dual_->snapshot(progress_, last_, alpha_, bias_before_, bias_);
  }
  /// The model's own. With a kernel, the running sums stand in until the run ends, and then only outside the band.
  [[nodiscard]] Vector scores() const override;
  [[nodiscard]] std::size_t bytes() const override {
    return sizeof(*this) + (2 * alpha_.size() + final_scores_.size()) * sizeof(double);
  }

  /// For a hard margin on data known to have none, where the dual would only grow without end.
  void refuse() { progress_.stop = Stop::not_separable; }

 private:
  struct Check {
    Task<Vector> sums;  ///< Σⱼ αⱼyⱼK(xⱼ, xᵢ), from α
    Stop stop;          ///< why the run is about to end
  };

  [[nodiscard]] PairSelection selection() const { return dual_->selection(alpha_, implied_bias_); }
  [[nodiscard]] PairSelection::First choose() const;
  /// These two take g from the caller, since the quick steps keep their own.
  [[nodiscard]] PairMember member(std::size_t i, Point g) const { return {i, dual_->data->label(i), alpha_[i], -g[i]}; }
  [[nodiscard]] PairStep pair_step(std::size_t i, std::size_t j, double curvature, Point g) const;
  void take_pair_step(Budget& budget);
  void take_single_step(Budget& budget);
  /// The same pair steps, by `PairSearch`. It stops short of any that `take_pair_step` might refuse.
  void take_pair_steps_quickly(const Goal& goal, Budget& budget);
  /// Ends the run, unless the step changes α and leaves it in range.
  bool may_take(double largest_alpha, bool changes, bool hopeless);
  /// Gives how far yα fell. The caller adds that much of the point's row to g.
  double set_alpha(std::size_t i, double alpha);
  void end_step(PairSelection::First next);
  void check_if_done();
  void start_check(Stop stop);
  void finish_check(const Vector& sums, Stop stop);

  // All copies share these.
  std::shared_ptr<const SvmDual> dual_;
  SharedData shifted_data_;  ///< the points as the kernel sees them
  std::shared_ptr<GramMatrix> gram_;
  std::shared_ptr<const Vector> diagonal_;  ///< of the Gram matrix, with the ridges

  Vector alpha_;
  Vector implied_bias_;  ///< g
  PairSelection::First next_;
  double bias_ = 0, bias_before_ = 0;
  Progress progress_;
  Event last_;
  double alpha_moved_ = 0;        ///< Σ|Δα| over all steps
  std::shared_ptr<Check> check_;  ///< it can take many slices, and copies made meanwhile share it
  int failed_checks_ = 0;
  Vector final_scores_;
};

}  // namespace novikoff
