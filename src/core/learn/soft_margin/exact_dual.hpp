#pragma once

#include <array>
#include <optional>

#include "core/learn/soft_margin/interior_point.hpp"
#include "core/learn/svm/kkt.hpp"
#include "core/numeric/big_float.hpp"

namespace novikoff {

/// A feasible α but for Σαy = 0, with w = Σαyx, in exact arithmetic. Each α is at 0, at its limit, or *free*.
///
/// A point's *pull* is y − f(x), less yα/2C for the squared hinge: the slope of the dual along its yα. At the optimum
/// it is 0 for the free points, and pushes every other α against its bound.
class ExactDual {
 public:
  /// The work of an exact multiply-add, and of the few whole operations on BigFloats that each point needs.
  static constexpr std::uint64_t term_cost = 60, point_cost = 1500;

  /// A point that is not free, and how hard it is pulled from its bound; below 0 if it is pushed against it.
  struct Candidate {
    std::size_t point;
    BigFloat violation;
  };
  /// The worst of the points whose yα can rise, and of those whose yα can fall.
  using Candidates = std::array<std::optional<Candidate>, 2>;

  /// The data must outlive it.
  ExactDual(const Dataset& data, const SmoOptions& options);
  Task<> start_from(const SoftMarginGuess& guess);

  /// With a bias they are centred, where that can be done exactly.
  [[nodiscard]] const Dataset& points() const { return *points_; }
  [[nodiscard]] bool bias() const { return bias_; }
  [[nodiscard]] const DualTerms& terms() const { return terms_; }
  [[nodiscard]] const Indices& free() const { return free_; }
  [[nodiscard]] const BigFloat& alpha(std::size_t i) const { return alpha_[i]; }
  [[nodiscard]] const std::vector<BigFloat>& w() const { return w_; }
  /// For the points as they were given, where `rounded` is w in doubles. A coordinate that has become 0 is left out.
  [[nodiscard]] BigFloat original_b(Point rounded) const;
  /// Σαy, or 0 without a bias.
  [[nodiscard]] const BigFloat& imbalance() const { return imbalance_; }

  [[nodiscard]] BigFloat pull(std::size_t i) const;
  [[nodiscard]] Task<Candidates> worst_candidates() const;

  void shift_b(const BigFloat& change) { b_ += change; }
  /// Frees a point, whose α stays as it is.
  void release(std::size_t i) { free_.push_back(i); }
  /// Sets the α of these points, and w with them.
  Task<> assign(const Indices& points, std::vector<BigFloat> alpha);
  /// Keeps only these points free. Each of the others is taken to be at the nearer of its bounds, and w stays as it is.
  void keep_free(Indices kept);

 private:
  Task<> centre();

  const Dataset* points_;  ///< those given, or `centred_`
  Dataset centred_;
  Vector origin_;
  bool bias_;
  DualTerms terms_;
  Indices free_;
  std::vector<BigFloat> alpha_, w_;
  std::vector<BigFloat::Sum> w_sums_;
  BigFloat b_, imbalance_;
};

}  // namespace novikoff
