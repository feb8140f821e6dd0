#pragma once

#include "core/gram_matrix.hpp"
#include "core/task.hpp"
#include "core/trainer.hpp"

namespace novikoff {

inline constexpr double hard_margin = std::numeric_limits<double>::infinity();

struct SmoOptions {
  double penalty = 1;       ///< C, or `hard_margin`
  double tolerance = 1e-6;  ///< on the KKT gap
  std::uint64_t max_steps = 10'000'000;

  [[nodiscard]] Result<void> check() const;
  bool operator==(const SmoOptions&) const = default;
};

/// Sequential minimal optimisation of the SVM's dual,
///
///     max Σαᵢ − ½ΣΣ αᵢαⱼyᵢyⱼK(xᵢ, xⱼ)   subject to 0 ≤ αᵢ ≤ C, Σαᵢyᵢ = 0,
///
/// with pairs chosen by second-order information (Fan, Chen and Lin, 2005).
///
/// Each point *asks* for the bias gᵢ = yᵢ − Σ αⱼyⱼK(xⱼ, xᵢ) that would put it on its margin. By the KKT conditions a
/// point whose yα can rise needs b ≥ gᵢ, and one whose yα can fall needs b ≤ gᵢ. The *gap* is how far those clash.
///
/// g is kept as a running sum, which drifts. So before it stops, SMO works g out again from α, and goes on if the gap
/// is open after all.
class Smo final : public Trainer {
 public:
  /// The data has both classes; the options and the kernel have passed their `check`.
  Smo(SharedData data, const SmoOptions& options, Kernel kernel);

  [[nodiscard]] std::unique_ptr<Trainer> clone() const override { return std::make_unique<Smo>(*this); }
  void advance(const Goal& goal, Budget& budget) override;
  [[nodiscard]] const Progress& progress() const override { return progress_; }
  [[nodiscard]] Snapshot snapshot() const override;
  /// The model's own. With a kernel, the running sums stand in until the run ends, and then only outside the band.
  [[nodiscard]] Vector scores() const override;
  [[nodiscard]] std::size_t bytes() const override {
    return sizeof(*this) + (2 * alpha_.size() + origin_.size() + final_scores_.size()) * sizeof(double);
  }

  /// For a hard margin on data known to have none, where the dual would only grow without end.
  void refuse() { progress_.stop = Stop::not_separable; }

 private:
  struct Selection {
    double gap;
    double bias;  ///< the mean of g over the free support vectors or, with none, the middle of the range allowed
  };
  struct Check {
    Task<Vector> sums;  ///< Σⱼ αⱼyⱼK(xⱼ, xᵢ), from α
    Stop stop;          ///< why the run is about to end
  };

  [[nodiscard]] bool can_rise(std::size_t i) const {
    return data_->label(i) > 0 ? alpha_[i] < options_.penalty : alpha_[i] > 0;
  }
  [[nodiscard]] bool can_fall(std::size_t i) const {
    return data_->label(i) > 0 ? alpha_[i] > 0 : alpha_[i] < options_.penalty;
  }
  [[nodiscard]] double curvature(std::size_t i, std::size_t j, Point row_i) const;
  [[nodiscard]] std::size_t best_partner(std::size_t i, Point row_i) const;
  [[nodiscard]] PairStep solve_pair(std::size_t i, std::size_t j, Point row_i) const;
  void take_step(Budget& budget);
  /// Chooses the first point of the next pair.
  Selection select_first();
  void start_check(Stop stop);
  void finish_check(const Vector& sums, Stop stop);
  [[nodiscard]] bool meets_kkt(Point scores) const;
  [[nodiscard]] Model model(const Vector& alpha, double bias) const;

  SharedData data_;
  /// The linear SVM does not depend on the origin, so it is moved among the points, and never to a stray one.
  /// Far from the origin, the Gram matrix would lose the distances between points to rounding.
  Vector origin_;
  SharedData seen_;  ///< the points as the kernel sees them
  SmoOptions options_;
  Kernel kernel_;
  std::shared_ptr<GramMatrix> gram_;  ///< shared by all copies
  Vector alpha_;
  Vector asked_;  ///< g
  std::size_t first_ = 0;
  double bias_ = 0, bias_before_ = 0;
  Progress progress_;
  PairStep last_;
  double alpha_moved_ = 0;        ///< Σ|Δα| over all steps
  std::shared_ptr<Check> check_;  ///< it can take many slices, and copies made meanwhile share it
  int failed_checks_ = 0;
  Vector final_scores_;
};

}  // namespace novikoff
