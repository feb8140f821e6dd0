#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/arithmetic.hpp"
#include "core/task.hpp"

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

  LeastNorm(Eigen::Index dimension, const Arithmetic<Real>& arithmetic)
      : v_(Column::Zero(dimension)), row_scale_(v_), rounding_(arithmetic.rounding), cost_(arithmetic.cost) {}

  [[nodiscard]] const Column& solution() const { return v_; }
  [[nodiscard]] const std::vector<Active>& active() const { return active_; }

  /// Makes a·v = 1, releasing constraints whose λ reaches 0 on the way. False if no v meets them all: then the
  /// multipliers have Σ λa = 0, which is the proof, and the solver is spent.
  Task<bool> add(const Column& a, Tag tag) {
    using std::abs, std::sqrt;
    const Real length = sqrt(a.dot(a));
    const Real shrink = length > 0 ? 1 / length : length;
    for (Eigen::Index j = 0; j < a.size(); ++j) row_scale_[j] = std::max(row_scale_[j], abs(a[j]) * shrink);

    Split parts{Column::Zero(size()), {}, a, true};
    while (true) {
      co_await split(parts, length);
      const std::optional<Eigen::Index> leaving = first_to_reach_zero(parts.r);
      if (parts.dependent && !leaving) {
        for (Eigen::Index i = 0; i < size(); ++i) multiplier(i) = -parts.r[i];
        active_.push_back({tag, Real(1), length});
        co_return false;
      }
      // Along v + tz and λ − tr the active constraints stay tight while a·v rises by t‖z‖².
      const Real t = leaving ? multiplier(*leaving) / parts.r[*leaving] : Real(0);
      if (!parts.dependent && (!leaving || Real(1) - a.dot(v_) <= t * parts.z.dot(parts.z))) {
        append(parts, {tag, Real(0), length});
        co_await solve_active();
        co_return true;
      }
      if (!parts.dependent) v_ += t * parts.z;
      for (Eigen::Index i = 0; i < size(); ++i) multiplier(i) = std::max(Real(0), multiplier(i) - t * parts.r[i]);
      co_await release(*leaving, parts);
    }
  }

  /// x ← (AᵀA)⁻¹x = R⁻¹R⁻ᵀx, for as many of the active constraints as x has entries.
  Task<> solve_normal(Column& x) const {
    co_await forward_substitute(x);
    co_await back_substitute(x);
  }

 private:
  /// a = Qc + z = Ar + z, with z orthogonal to the active constraints.
  struct Split {
    Column c, r, z;
    bool dependent = true;  ///< z is only rounding error
  };

  [[nodiscard]] Eigen::Index size() const { return static_cast<Eigen::Index>(active_.size()); }
  Active& entry(Eigen::Index i) { return active_[static_cast<std::size_t>(i)]; }
  Real& multiplier(Eigen::Index i) { return entry(i).multiplier; }

  Column& q(Eigen::Index i) { return q_[static_cast<std::size_t>(i)]; }
  Column& r(Eigen::Index i) { return r_[static_cast<std::size_t>(i)]; }
  [[nodiscard]] const Column& r(Eigen::Index i) const { return r_[static_cast<std::size_t>(i)]; }
  /// The work of so many multiply-adds.
  [[nodiscard]] std::uint64_t work(Eigen::Index count) const { return cost_ * static_cast<std::uint64_t>(count + 8); }

  /// Completes a split of which a = Qc + z already holds.
  Task<> split(Split& parts, const Real& length) {
    using std::abs;
    const Eigen::Index dimension = v_.size();
    // Gram–Schmidt, for as long as it shrinks z: mostly twice, but more when features differ hugely in scale.
    Real before = parts.z.dot(parts.z);
    for (int pass = 0; pass < (size() == dimension ? 2 : 12); ++pass) {
      for (Eigen::Index i = 0; i < size(); ++i) {
        const Real along = q(i).dot(parts.z);
        parts.z -= along * q(i);
        parts.c[i] += along;
        co_yield work(2 * dimension);
      }
      const Real after = parts.z.dot(parts.z);
      if (4 * after >= before) break;
      before = after;
    }
    parts.r = parts.c;
    co_await back_substitute(parts.r);

    // Each coordinate of z is compared with its own rounding error, so a feature on a tiny scale still counts.
    Real terms = length;
    for (Eigen::Index i = 0; i < size(); ++i) terms += abs(parts.r[i]) * entry(i).length;
    const Real noise = 64 * rounding_ * terms;
    parts.dependent = true;
    for (Eigen::Index j = 0; j < dimension && size() < dimension && parts.dependent; ++j) {
      parts.dependent = abs(parts.z[j]) <= noise * row_scale_[j];
    }
  }

  /// x ← R⁻¹x
  Task<> back_substitute(Column& x) const {
    for (Eigen::Index i = x.size() - 1; i >= 0; --i) {
      x[i] /= r(i)[i];
      x.head(i) -= x[i] * r(i).head(i);
      co_yield work(i);
    }
  }

  /// x ← R⁻ᵀx
  Task<> forward_substitute(Column& x) const {
    for (Eigen::Index i = 0; i < x.size(); ++i) {
      x[i] = (x[i] - r(i).head(i).dot(x.head(i))) / r(i)[i];
      co_yield work(i);
    }
  }

  std::optional<Eigen::Index> first_to_reach_zero(const Column& rates) {
    std::optional<Eigen::Index> first;
    Real soonest = 0;
    for (Eigen::Index i = 0; i < size(); ++i) {
      if (!(rates[i] > 0)) continue;
      if (const Real t = multiplier(i) / rates[i]; !first || t < soonest) {
        first = i;
        soonest = t;
      }
    }
    return first;
  }

  void append(const Split& parts, Active added) {
    using std::sqrt;
    const Eigen::Index m = size();
    Column& column = r_.emplace_back(m + 1);
    column.head(m) = parts.c;
    column[m] = sqrt(parts.z.dot(parts.z));
    q_.emplace_back(parts.z * (1 / column[m]));
    active_.push_back(std::move(added));
  }

  /// v = QR⁻ᵀ1 and λ = R⁻¹R⁻ᵀ1, afresh, so that the errors of the steps do not add up.
  Task<> solve_active() {
    Column y = Column::Ones(size());
    co_await forward_substitute(y);
    v_.setZero();
    for (Eigen::Index i = 0; i < size(); ++i) {
      v_ += y[i] * q(i);
      co_yield work(v_.size());
    }
    co_await back_substitute(y);
    for (Eigen::Index i = 0; i < size(); ++i) multiplier(i) = std::max(Real(0), y[i]);
  }

  /// Removing a column leaves one entry below R's diagonal in each later column; Givens rotations clear them.
  /// Q's last column then drops out, and its share of a goes back into z.
  Task<> release(Eigen::Index leaving, Split& parts) {
    active_.erase(active_.begin() + leaving);
    r_.erase(r_.begin() + leaving);
    for (Eigen::Index i = leaving; i < size(); ++i) {
      clear_below(i, parts.c);
      co_yield work(4 * (v_.size() + size()));
    }
    parts.z += parts.c[size()] * q_.back();
    parts.c = Column(parts.c.head(size()));
    q_.pop_back();
  }

  void clear_below(Eigen::Index i, Column& c) {
    using std::sqrt;
    const Real length = sqrt(r(i)[i] * r(i)[i] + r(i)[i + 1] * r(i)[i + 1]);
    const Real cosine = r(i)[i] / length;
    const Real sine = r(i)[i + 1] / length;
    const auto rotate = [&](Real& x, Real& y) { y = cosine * y - sine * std::exchange(x, cosine * x + sine * y); };
    for (Eigen::Index j = i; j < size(); ++j) rotate(r(j)[i], r(j)[i + 1]);
    rotate(c[i], c[i + 1]);
    Real* const first = q(i).data();
    Real* const second = q(i + 1).data();
    for (Eigen::Index j = 0, count = v_.size(); j < count; ++j) rotate(first[j], second[j]);
  }

  Column v_;
  std::vector<Column> q_, r_;  ///< by columns
  std::vector<Active> active_;
  Column row_scale_;  ///< max |aⱼ|/‖a‖ over the constraints offered so far
  Real rounding_;     ///< the relative error of one operation
  std::uint64_t cost_;
};

}  // namespace novikoff
