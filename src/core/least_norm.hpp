#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/double_double.hpp"

template <>
struct Eigen::NumTraits<novikoff::DoubleDouble> : GenericNumTraits<novikoff::DoubleDouble> {
  static constexpr int IsSigned = 1;  // NOLINT(readability-identifier-naming): Eigen's name
};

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
    double length;    ///< ‖a‖
  };

  explicit LeastNorm(Eigen::Index dimension)
      : v_(Column::Zero(dimension)), row_scale_(Eigen::ArrayXd::Zero(dimension)) {}

  [[nodiscard]] const Column& solution() const { return v_; }
  [[nodiscard]] const std::vector<Active>& active() const { return active_; }

  /// Makes a·v = 1, releasing constraints whose λ reaches 0 on the way. False if no v meets them all: then the
  /// multipliers have Σ λa = 0, which is the proof, and the solver is spent.
  bool add(const Column& a, Tag tag) {
    const Eigen::ArrayXd sizes = a.template cast<double>().array().abs();
    const double length = std::sqrt(sizes.square().sum());
    if (length > 0) row_scale_ = row_scale_.max(sizes / length);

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

  Split split(const Column& a, double length) {
    Split parts{Column::Zero(size()), {}, a, false};
    // Gram–Schmidt twice; and again while that still shrinks z, as it does when features differ hugely in scale.
    double before = square_norm(a);
    for (int pass = 0; pass < 12; ++pass) {
      for (Eigen::Index i = 0; i < size(); ++i) {
        const Real along = q_.col(i).dot(parts.z);
        parts.z -= along * q_.col(i);
        parts.c[i] += along;
      }
      const double after = square_norm(parts.z);
      if (pass > 0 && (after >= before / 4 || size() == a.size())) break;
      before = after;
    }
    parts.r = back_substituted(parts.c);

    // Each coordinate of z is compared with its own rounding error, so a feature on a tiny scale still counts.
    double terms = length;
    for (Eigen::Index i = 0; i < size(); ++i) terms += std::abs(static_cast<double>(parts.r[i])) * entry(i).length;
    const double noise = 64 * epsilon<Real> * terms;
    parts.dependent = size() == a.size() || (parts.z.template cast<double>().array().abs() <= noise * row_scale_).all();
    return parts;
  }

  static double square_norm(const Column& x) { return static_cast<double>(x.dot(x)); }

  /// R⁻¹x
  [[nodiscard]] Column back_substituted(Column x) const {
    for (Eigen::Index i = size() - 1; i >= 0; --i) {
      x[i] /= r_(i, i);
      x.head(i) -= x[i] * r_.col(i).head(i);
    }
    return x;
  }

  std::optional<Eigen::Index> first_to_reach_zero(const Column& r) {
    std::optional<Eigen::Index> first;
    for (Eigen::Index i = 0; i < size(); ++i) {
      if (r[i] > Real(0) && (!first || multiplier(i) / r[i] < multiplier(*first) / r[*first])) first = i;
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
    q_.col(m) = parts.z / r_(m, m);
    active_.push_back(added);
    solve_active();
  }

  /// v = QR⁻ᵀ1 and λ = R⁻¹R⁻ᵀ1, afresh, so that the errors of the steps do not add up.
  void solve_active() {
    Column y(size());
    v_.setZero();
    for (Eigen::Index i = 0; i < size(); ++i) {
      y[i] = (Real(1) - r_.col(i).head(i).dot(y.head(i))) / r_(i, i);
      v_ += y[i] * q_.col(i);
    }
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
  Eigen::ArrayXd row_scale_;  ///< max |aⱼ|/‖a‖ over the constraints offered so far
};

}  // namespace novikoff
