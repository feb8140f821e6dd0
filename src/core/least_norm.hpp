#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/arithmetic.hpp"

namespace novikoff {

/// min ‖v‖² subject to a·v ≥ 1, by the dual active-set method of Goldfarb and Idnani (1983).
///
/// The caller offers one violated constraint at a time. Between calls v is optimal for the active constraints, the
/// columns of A: v = Aλ, Aᵀv = 1, λ ≥ 0. A = QR is kept up to date, since normal equations would square its condition.
template <class Real, class Tag>
class LeastNorm {
 public:
  using Column = Eigen::Matrix<Real, Eigen::Dynamic, 1>;

  struct Active {
    Tag tag;
    Real multiplier;  ///< λ
    Real length;      ///< ‖a‖
  };

  /// `rounding` is the relative error of one operation.
  LeastNorm(Eigen::Index dimension, Real rounding)
      : v_(Column::Zero(dimension)), row_scale_(v_), rounding_(std::move(rounding)) {}

  [[nodiscard]] const Column& solution() const { return v_; }
  [[nodiscard]] const std::vector<Active>& active() const { return active_; }

  /// Makes a·v = 1, releasing constraints whose λ reaches 0 on the way. False if no v meets them all: then the
  /// multipliers have Σ λa = 0, which is the proof, and the solver is spent.
  bool add(const Column& a, Tag tag) {
    using std::abs, std::sqrt;
    const Real length = sqrt(a.dot(a));
    const Real shrink = length > 0 ? 1 / length : length;
    for (Eigen::Index j = 0; j < a.size(); ++j) row_scale_[j] = std::max(row_scale_[j], abs(a[j]) * shrink);

    while (true) {
      const Split parts = split(a, length);
      const std::optional<Eigen::Index> leaving = first_to_reach_zero(parts.r);
      if (parts.dependent && !leaving) {
        for (Eigen::Index i = 0; i < size(); ++i) multiplier(i) = -parts.r[i];
        active_.push_back({tag, Real(1), length});
        return false;
      }
      // Along v + tz and λ − tr the active constraints stay tight while a·v rises by t‖z‖².
      const Real t = leaving ? multiplier(*leaving) / parts.r[*leaving] : Real(0);
      if (!parts.dependent && (!leaving || Real(1) - a.dot(v_) <= t * parts.z.dot(parts.z))) {
        append(parts, {tag, Real(0), length});
        return true;
      }
      if (!parts.dependent) v_ += t * parts.z;
      for (Eigen::Index i = 0; i < size(); ++i) multiplier(i) = std::max(Real(0), multiplier(i) - t * parts.r[i]);
      release(*leaving);
    }
  }

  /// (AᵀA)⁻¹x = R⁻¹R⁻ᵀx, for as many of the active constraints as x has entries.
  [[nodiscard]] Column solve_normal(const Column& x) const { return back_substituted(forward_substituted(x)); }

 private:
  using Matrix = Eigen::Matrix<Real, Eigen::Dynamic, Eigen::Dynamic>;

  /// a = Qc + z = Ar + z, with z orthogonal to the active constraints.
  struct Split {
    Column c, r, z;
    bool dependent;  ///< z is only rounding error
  };

  [[nodiscard]] Eigen::Index size() const { return static_cast<Eigen::Index>(active_.size()); }
  Active& entry(Eigen::Index i) { return active_[static_cast<std::size_t>(i)]; }
  Real& multiplier(Eigen::Index i) { return entry(i).multiplier; }

  Split split(const Column& a, const Real& length) {
    using std::abs;
    Split parts{Column::Zero(size()), {}, a, true};
    // Gram–Schmidt twice; and again while that still shrinks z, as it does when features differ hugely in scale.
    Real before = a.dot(a);
    for (int pass = 0; pass < 12; ++pass) {
      for (Eigen::Index i = 0; i < size(); ++i) {
        const Real along = q_.col(i).dot(parts.z);
        parts.z -= along * q_.col(i);
        parts.c[i] += along;
      }
      const Real after = parts.z.dot(parts.z);
      if (pass > 0 && (4 * after >= before || size() == a.size())) break;
      before = after;
    }
    parts.r = back_substituted(parts.c);

    // Each coordinate of z is compared with its own rounding error, so a feature on a tiny scale still counts.
    Real terms = length;
    for (Eigen::Index i = 0; i < size(); ++i) terms += abs(parts.r[i]) * entry(i).length;
    const Real noise = 64 * rounding_ * terms;
    for (Eigen::Index j = 0; j < a.size() && size() < a.size() && parts.dependent; ++j) {
      parts.dependent = abs(parts.z[j]) <= noise * row_scale_[j];
    }
    return parts;
  }

  /// R⁻¹x
  [[nodiscard]] Column back_substituted(Column x) const {
    for (Eigen::Index i = x.size() - 1; i >= 0; --i) {
      x[i] /= r_(i, i);
      x.head(i) -= x[i] * r_.col(i).head(i);
    }
    return x;
  }

  /// R⁻ᵀx
  [[nodiscard]] Column forward_substituted(Column x) const {
    for (Eigen::Index i = 0; i < x.size(); ++i) x[i] = (x[i] - r_.col(i).head(i).dot(x.head(i))) / r_(i, i);
    return x;
  }

  std::optional<Eigen::Index> first_to_reach_zero(const Column& r) {
    std::optional<Eigen::Index> first;
    Real soonest = 0;
    for (Eigen::Index i = 0; i < size(); ++i) {
      if (!(r[i] > 0)) continue;
      if (const Real t = multiplier(i) / r[i]; !first || t < soonest) {
        first = i;
        soonest = t;
      }
    }
    return first;
  }

  void append(const Split& parts, Active added) {
    using std::sqrt;
    const Eigen::Index m = size();
    if (m == q_.cols()) {
      const Eigen::Index capacity = std::min(v_.size(), 2 * m + 8);
      q_.conservativeResize(v_.size(), capacity);
      r_.conservativeResize(capacity, capacity);
    }
    r_.col(m).head(m) = parts.c;
    r_(m, m) = sqrt(parts.z.dot(parts.z));
    q_.col(m) = parts.z * (1 / r_(m, m));
    active_.push_back(added);
    solve_active();
  }

  /// v = QR⁻ᵀ1 and λ = R⁻¹R⁻ᵀ1, afresh, so that the errors of the steps do not add up.
  void solve_active() {
    const Column y = forward_substituted(Column::Ones(size()));
    v_.setZero();
    for (Eigen::Index i = 0; i < size(); ++i) v_ += y[i] * q_.col(i);
    const Column lambda = back_substituted(y);
    for (Eigen::Index i = 0; i < size(); ++i) multiplier(i) = std::max(Real(0), lambda[i]);
  }

  /// Removing a column leaves one entry below R's diagonal in each later column; Givens rotations clear them.
  void release(Eigen::Index leaving) {
    using std::sqrt;
    active_.erase(active_.begin() + leaving);
    for (Eigen::Index i = leaving; i < size(); ++i) r_.col(i).head(i + 2) = r_.col(i + 1).head(i + 2);
    for (Eigen::Index i = leaving; i < size(); ++i) {
      const Real length = sqrt(r_(i, i) * r_(i, i) + r_(i + 1, i) * r_(i + 1, i));
      const Real cosine = r_(i, i) / length;
      const Real sine = r_(i + 1, i) / length;
      const auto rotate = [&](Real& x, Real& y) { y = cosine * y - sine * std::exchange(x, cosine * x + sine * y); };
      for (Eigen::Index j = i; j < size(); ++j) rotate(r_(i, j), r_(i + 1, j));
      for (Eigen::Index j = 0; j < v_.size(); ++j) rotate(q_(j, i), q_(j, i + 1));
    }
  }

  Column v_;
  Matrix q_, r_;
  std::vector<Active> active_;
  Column row_scale_;  ///< max |aⱼ|/‖a‖ over the constraints offered so far
  Real rounding_;
};

}  // namespace novikoff
