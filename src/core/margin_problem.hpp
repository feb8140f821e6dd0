#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "core/big_float.hpp"
#include "core/dataset.hpp"

namespace novikoff {

/// Each margin is min ‖v‖² subject to a·v ≥ 1, for its own constraints a; the margin is then 1/‖v‖.
enum class MarginKind : std::uint8_t {
  free_bias,       ///< the SVM: a = (x⁺ − x⁻)/2 over all pairs, v = w
  augmented,       ///< Novikoff's γ: a = y·(x, 1), v = (w, b)
  through_origin,  ///< γ without a bias: a = y·x, v = w
};

/// Multipliers by point.
using ExactWeights = std::map<std::size_t, BigFloat>;

/// A data set seen as those constraints. Each is the mean of y·x̂ over one point from each *group*: the SVM has a
/// group for each class, and γ has all points in one. So the most violated one takes a single pass to find.
class MarginProblem {
 public:
  using Members = std::array<std::size_t, 2>;

  MarginProblem(SharedData data, MarginKind kind);

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] std::size_t dimension() const { return sizes_.size(); }
  [[nodiscard]] std::size_t groups() const { return kind_ == MarginKind::free_bias ? 2 : 1; }
  [[nodiscard]] std::size_t group_of(std::size_t i) const { return groups() == 2 && data_->label(i) < 0 ? 1 : 0; }
  /// max |x̂ᵢⱼ| for each coordinate j.
  [[nodiscard]] const Vector& sizes() const { return sizes_; }

  /// yᵢ v·x̂ᵢ
  template <class Real>
  [[nodiscard]] Real score(std::size_t i, const Real* v) const {
    const Point x = data_->point(i);
    Real sum = kind_ == MarginKind::augmented ? v[x.size()] : Real(0);
    // Four terms at a time, so that an addition need not wait for the one before.
    std::size_t j = 0;
    for (; j + 4 <= x.size(); j += 4)
      sum += (v[j] * x[j] + v[j + 2] * x[j + 2]) + (v[j + 1] * x[j + 1] + v[j + 3] * x[j + 3]);
    for (; j < x.size(); ++j) sum += v[j] * x[j];
    return data_->label(i) > 0 ? sum : -sum;
  }

  /// A limit on the error of any point's score, when it is computed in doubles. Not finite if v is beyond them.
  [[nodiscard]] double score_error(const Vector& v) const;

  /// sum ← sum + weight·yᵢx̂ᵢ
  template <class Real>
  void accumulate(Real* sum, Real weight, std::size_t i) const {
    const Point x = data_->point(i);
    if (data_->label(i) < 0) weight = -weight;
    for (std::size_t j = 0; j < x.size(); ++j) sum[j] += weight * x[j];
    if (kind_ == MarginKind::augmented) sum[x.size()] += weight;
  }

  /// The same two in exact arithmetic, where a multiply-add costs so much of a Budget.
  static constexpr std::uint64_t exact_cost = 40;
  [[nodiscard]] BigFloat exact_score(std::size_t i, const std::vector<BigFloat>& v) const;
  [[nodiscard]] std::vector<BigFloat> exact_sum(const ExactWeights& weights) const;

  /// Σ size², which is at least R².
  [[nodiscard]] const BigFloat& square_size() const { return square_size_; }
  /// How near, relatively, the floor and the ceiling of the margin must be for a v of this length to be the answer.
  [[nodiscard]] BigFloat tolerance(const BigFloat& square_norm) const;

 private:
  SharedData data_;
  MarginKind kind_;
  Vector sizes_;
  double finest_;
  BigFloat square_size_;
};

}  // namespace novikoff
