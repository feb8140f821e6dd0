#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "core/data/dataset.hpp"
#include "core/numeric/big_float.hpp"
#include "core/numeric/task.hpp"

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
  using Found = FunctionRef<void(std::size_t point, double score)>;

  static Task<MarginProblem> of(SharedData data, MarginKind kind);

  [[nodiscard]] const Dataset& data() const { return *data_; }
  [[nodiscard]] std::size_t dimension() const { return sizes_.size(); }
  [[nodiscard]] std::size_t groups() const { return kind_ == MarginKind::free_bias ? 2 : 1; }
  [[nodiscard]] std::size_t group_of(std::size_t i) const { return groups() == 2 && data_->label(i) < 0 ? 1 : 0; }
  /// max |x̂ᵢⱼ| for each coordinate j.
  [[nodiscard]] const Vector& sizes() const { return sizes_; }

  /// The least coordinate but 0, taken no lower than 2⁻¹⁴⁰ of its feature's size: each bit here costs time.
  [[nodiscard]] double finest() const { return finest_; }

  /// scores ← yᵢ v·x̂ᵢ for these points, in double, DoubleDouble or BigFloat.
  template <class Real>
  void score(std::span<const std::size_t> points, const std::vector<Real>& v, Real* scores) const;

  /// Scores every point in doubles, and calls `found(i, score)` unless that is above its group's level. The levels may
  /// be lowered on the way.
  [[nodiscard]] Task<> scan(const Vector& v, const std::array<double, 2>& levels, Found found) const;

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
  static constexpr std::uint64_t exact_cost = 60;
  [[nodiscard]] BigFloat exact_score(std::size_t i, const std::vector<BigFloat>& v) const;
  void exact_accumulate(std::span<BigFloat::Sum> sums, const BigFloat& weight, std::size_t i) const;

  /// Σ size², which is at least R².
  [[nodiscard]] const BigFloat& square_size() const { return square_size_; }
  /// How near, relatively, the floor and the ceiling of the margin must be for a v of this length to be the answer.
  [[nodiscard]] BigFloat tolerance(const BigFloat& square_norm) const;

 private:
  SharedData data_;
  MarginKind kind_{};
  Vector sizes_;
  double finest_ = limits::magnitude;
  BigFloat square_size_;
};

}  // namespace novikoff
