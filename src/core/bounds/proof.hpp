#pragma once

#include "core/bounds/freund_schapire.hpp"
#include "core/learn/trainer.hpp"

namespace novikoff {

/// The proof after k mistakes:  floor ≤ u·ŵ ≤ ‖ŵ‖ ≤ ceiling.
struct ProofTerms {
  std::uint64_t step = 0;
  double floor = 0;
  double along = 0;   ///< u·ŵ
  double length = 0;  ///< ‖ŵ‖
  double ceiling = 0;
  double limit = 0;  ///< the bound on k; it changes from step to step only in Freund and Schapire's form

  /// Between ŵ and u, in degrees. ŵ = 0 has none.
  [[nodiscard]] std::optional<double> angle() const;
  /// What each inequality gives away, from left to right: (its larger side / its smaller)², if both are positive.
  /// From a zero start on separable data, the three multiply to bound/k.
  [[nodiscard]] std::array<std::optional<double>, 3> slack() const;
  /// (ceiling/floor)², the product of the three.
  [[nodiscard]] std::optional<double> total_slack() const;
  bool operator==(const ProofTerms&) const = default;
};

/// Each mistake adds at least ηγ to u·ŵ, and at most η²R² to ‖ŵ‖². The floor grows as k and the ceiling as √k, so the
/// mistakes must end before the two meet.
class Proof {
 public:
  enum class Form : std::uint8_t { zero_start, any_start, kernel, not_separable };

  Proof(SharedData data, const MistakeBound& bound, const Plane& start, double rate);
  /// In a kernel's feature space, where u is known by its margins, yᵢ u·φ̂(xᵢ).
  Proof(SharedData data, const MistakeBound& bound, Vector margins, double rate);
  Proof(SharedData data, SoftBound bound, double rate);

  [[nodiscard]] Form form() const { return form_; }
  [[nodiscard]] const SharedData& data() const { return data_; }
  [[nodiscard]] double radius() const { return radius_; }
  [[nodiscard]] double gamma() const { return gamma_; }
  /// Where the floor meets the ceiling. Without separation they never do.
  [[nodiscard]] std::optional<double> limit() const { return limit_; }
  /// yᵢ u·x̂ᵢ
  [[nodiscard]] double margin(std::size_t i) const;

  /// u·ŵ₀ + kηγ. Without separation, `at` takes η√k·D from it.
  [[nodiscard]] double floor(double k) const { return start_along_ + k * rate_ * gamma_; }
  /// √(‖ŵ₀‖² + kη²R²)
  [[nodiscard]] double ceiling(double k) const { return std::hypot(start_length_, std::sqrt(k) * rate_ * radius_); }
  /// For a perceptron on this data, with this start and rate.
  [[nodiscard]] ProofTerms at(const Trainer& perceptron) const;

 private:
  SharedData data_;
  Form form_;
  double radius_, gamma_, rate_;
  std::optional<double> limit_;
  Vector separator_;  ///< u, or empty for a kernel
  Vector kernel_margins_;
  std::optional<SoftBound> soft_;
  double start_along_ = 0, start_length_ = 0;
};

/// The terms along one run: at each of the first 128 steps, then about 3% apart, and at the last.
class ProofLog {
 public:
  /// The perceptron has not yet run.
  ProofLog(Proof proof, std::unique_ptr<Trainer> perceptron);

  /// True once the run has ended, or has made `steps` mistakes.
  bool advance(Budget& budget, std::uint64_t steps = Goal::never);
  [[nodiscard]] bool reached(std::uint64_t steps) const { return Goal{.steps = steps}.met(progress()); }

  [[nodiscard]] const Proof& proof() const { return proof_; }
  [[nodiscard]] const Progress& progress() const { return perceptron_->progress(); }
  [[nodiscard]] const std::vector<ProofTerms>& samples() const { return samples_; }

 private:
  Proof proof_;
  std::unique_ptr<Trainer> perceptron_;
  std::vector<ProofTerms> samples_;
};

}  // namespace novikoff
