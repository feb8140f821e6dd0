#pragma once

#include "core/gram_matrix.hpp"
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
class Smo final : public Trainer {
 public:
  /// The data has both classes; the options and the kernel have passed their `check`.
  Smo(SharedData data, const SmoOptions& options, Kernel kernel);

  [[nodiscard]] std::unique_ptr<Trainer> clone() const override { return std::make_unique<Smo>(*this); }
  void advance(const Goal& goal, Budget& budget) override;
  [[nodiscard]] const Progress& progress() const override { return progress_; }
  [[nodiscard]] Snapshot snapshot() const override;
  [[nodiscard]] Vector scores() const override;
  [[nodiscard]] std::size_t bytes() const override { return sizeof(*this) + 2 * alpha_.size() * sizeof(double); }

  /// For a hard margin on data known to have none, where the dual would only grow without end.
  void refuse() { progress_.stop = Stop::not_separable; }

 private:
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
  /// Finds the next first point and b, and stops if the gap is closed.
  void survey();
  [[nodiscard]] bool scores_are_trustworthy() const;
  [[nodiscard]] Model model(const Vector& alpha, double bias) const;

  SharedData data_;
  /// What the kernel sees. The linear SVM does not depend on the origin, so there it is moved to the first point: far
  /// from the origin, the Gram matrix would lose the distances between points to rounding.
  SharedData seen_;
  SmoOptions options_;
  Kernel kernel_;
  std::shared_ptr<GramMatrix> gram_;  ///< shared by all copies
  Vector alpha_;
  Vector asked_;  ///< g
  std::size_t first_ = 0;
  double bias_ = 0, bias_before_ = 0;
  Progress progress_;
  PairStep last_;
};

}  // namespace novikoff
