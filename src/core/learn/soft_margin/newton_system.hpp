#pragma once

#include "core/data/dataset.hpp"
#include "core/margin/active_set/arithmetic.hpp"
#include "core/numeric/products.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// The equations behind every step towards the soft margin. With β = yα, the points as the rows of X, and a positive
/// diagonal R, they are
///
///     XΔw + Δb + RΔβ = r,     Δw − XᵀΔβ = p,     ΣΔβ = q,
///
/// where Δb and the last equation go if there is no bias. With more points than features Δβ is eliminated, which leaves
/// diag(1, …, 1, 0) + X̂ᵀR⁻¹X̂. Otherwise Δw is, which leaves XXᵀ + R. Either is factorised as LDLᵀ, in double
/// or BigFloat.
template <class Real>
class NewtonSystem {
 public:
  using Column = std::vector<Real>;
  /// (r, p, q) before `solve`, and (Δβ, Δw, Δb) after it.
  struct Unknowns {
    Column beta, w;
    Real b = 0;
  };

  /// `typical` is about a point's ‖x‖². The points must outlive the system.
  NewtonSystem(const Dataset& points, bool bias, Real typical, Arithmetic<Real> arithmetic = {})
      : points_(points),
        bias_(bias),
        tall_(points.size() > points.features() + (bias ? 1 : 0)),
        size_(tall_ ? points.features() + (bias ? 1 : 0) : points.size()),
        lift_(bias ? std::move(typical) : Real(0)),
        arithmetic_(std::move(arithmetic)) {}

  Task<> factorise(Column ridges);
  Task<> solve(Unknowns& x) const;

 private:
  using Reals = std::span<const Real>;

  /// Where a row of a lower triangle begins.
  static std::size_t row_start(std::size_t i) { return i * (i + 1) / 2; }
  [[nodiscard]] std::uint64_t cost(std::size_t terms) const { return arithmetic_.cost * (terms + 8); }

  template <class Other>
  [[nodiscard]] Real inner(Reals a, const Other* b) const;
  [[nodiscard]] Real sum_of(Reals a) const {
    Real sum = 0;
    for (const Real& each : a) sum += each;
    return sum;
  }

  Task<> form_normal_matrix();
  Task<> form_gram_matrix();
  Task<> decompose();
  Task<> substitute(Column& x) const;
  /// beta ← beta − Xw
  Task<> subtract_scores(Column& beta, Reals w) const;
  /// w ← w + Xᵀbeta
  Task<> add_points(Column& w, Reals beta) const;

  const Dataset& points_;
  bool bias_, tall_;
  std::size_t size_;
  Real lift_;  ///< added throughout XXᵀ, which centring may have made singular; ΣΔβ = q makes up for it
  Arithmetic<Real> arithmetic_;
  Column weights_;   ///< R⁻¹, if tall
  Column gram_;      ///< otherwise XXᵀ, kept from one R to the next
  Column balancer_;  ///< and the solution for a column of ones
  Column factor_;    ///< L, with 1/D on its diagonal
};

template <class Real>
template <class Other>
Real NewtonSystem<Real>::inner(Reals a, const Other* b) const {
  if constexpr (std::is_same_v<Real, double>) {
    return a.size() < 8 ? dot(a, {b, a.size()}) : grouped_dot(a, {b, a.size()});
  } else {
    BigFloat::Sum sum;
    for (std::size_t k = 0; k < a.size(); ++k) sum.add(a[k], b[k]);
    return sum.value(-arithmetic_.rounding.magnitude());
  }
}

template <class Real>
Task<> NewtonSystem<Real>::factorise(Column ridges) {
  if (tall_) {
    weights_ = std::move(ridges);
    for (Real& weight : weights_) weight = arithmetic_.one / weight;
    co_await form_normal_matrix();
  } else {
    if (gram_.empty()) co_await form_gram_matrix();
    factor_ = gram_;
    for (std::size_t i = 0; i < size_; ++i) factor_[row_start(i) + i] += ridges[i];
  }
  co_await decompose();
  if (tall_ || !bias_) co_return;
  balancer_.assign(size_, arithmetic_.one);
  co_await substitute(balancer_);
}

/// A block of points at a time is turned on its side, so that each entry gains one inner product.
template <class Real>
Task<> NewtonSystem<Real>::form_normal_matrix() {
  const std::size_t block = std::min<std::size_t>(128, points_.size());
  factor_.assign(row_start(size_), Real(0));
  for (std::size_t j = 0; j < points_.features(); ++j) factor_[row_start(j) + j] = arithmetic_.one;
  Vector columns(size_ * block, 1);
  Column weighted(block);
  for (std::size_t first = 0; first < points_.size(); first += block) {
    const std::size_t count = std::min(block, points_.size() - first);
    for (std::size_t s = 0; s < count; ++s) {
      const Point x = points_.point(first + s);
      for (std::size_t j = 0; j < x.size(); ++j) columns[j * block + s] = x[j];
    }
    for (std::size_t j = 0; j < size_; ++j) {
      for (std::size_t s = 0; s < count; ++s) weighted[s] = weights_[first + s] * columns[j * block + s];
      Real* const row = &factor_[row_start(j)];
      for (std::size_t k = 0; k <= j; ++k) row[k] += inner(Reals(weighted).first(count), &columns[k * block]);
      co_yield cost(count) * (j + 3);
    }
  }
}

template <class Real>
Task<> NewtonSystem<Real>::form_gram_matrix() {
  gram_.reserve(row_start(size_));
  for (std::size_t i = 0; i < size_; ++i) {
    const Column x(points_.point(i).begin(), points_.point(i).end());
    for (std::size_t k = 0; k <= i; ++k) {
      gram_.push_back(inner(x, points_.point(k).data()) + lift_);
      co_yield cost(x.size());
    }
  }
}

/// A pivot that is lost in rounding leaves its unknown at 0.
template <class Real>
Task<> NewtonSystem<Real>::decompose() {
  Column scaled(size_);  // a row of LD
  for (std::size_t i = 0; i < size_; ++i) {
    Real* const row = &factor_[row_start(i)];
    for (std::size_t j = 0; j < i; ++j) {
      const Real* const other = &factor_[row_start(j)];
      scaled[j] = row[j] - inner(Reals(scaled).first(j), other);
      row[j] = scaled[j] * other[j];
      co_yield cost(j);
    }
    const Real pivot = row[i] - inner(Reals(scaled).first(i), row);
    row[i] = pivot > arithmetic_.rounding * row[i] ? arithmetic_.one / pivot : Real(0);
  }
}

template <class Real>
Task<> NewtonSystem<Real>::substitute(Column& x) const {
  for (std::size_t i = 0; i < size_; ++i) {
    x[i] -= inner(Reals(x).first(i), &factor_[row_start(i)]);
    co_yield cost(i);
  }
  for (std::size_t i = 0; i < size_; ++i) x[i] *= factor_[row_start(i) + i];
  for (std::size_t i = size_; i-- > 0;) {
    const Real known = x[i];
    const Real* const row = &factor_[row_start(i)];
    for (std::size_t k = 0; k < i; ++k) x[k] -= known * row[k];
    co_yield cost(i);
  }
}

template <class Real>
Task<> NewtonSystem<Real>::subtract_scores(Column& beta, Reals w) const {
  for (std::size_t i = 0; i < beta.size(); ++i) {
    beta[i] -= inner(w, points_.point(i).data());
    co_yield cost(w.size());
  }
}

template <class Real>
Task<> NewtonSystem<Real>::add_points(Column& w, Reals beta) const {
  for (std::size_t i = 0; i < beta.size(); ++i) {
    const Point x = points_.point(i);
    const Real weight = beta[i];
    for (std::size_t j = 0; j < x.size(); ++j) w[j] += weight * x[j];
    co_yield cost(x.size());
  }
}

template <class Real>
Task<> NewtonSystem<Real>::solve(Unknowns& x) const {
  if (tall_) {
    Column weighted = x.beta;
    for (std::size_t i = 0; i < weighted.size(); ++i) weighted[i] *= weights_[i];
    co_await add_points(x.w, weighted);
    if (bias_) x.w.push_back(sum_of(weighted) - x.b);
    co_await substitute(x.w);
    x.b = bias_ ? x.w.back() : Real(0);
    if (bias_) x.w.pop_back();
    co_await subtract_scores(x.beta, x.w);
    for (std::size_t i = 0; i < weighted.size(); ++i) x.beta[i] = (x.beta[i] - x.b) * weights_[i];
    co_return;
  }
  co_await subtract_scores(x.beta, x.w);
  co_await substitute(x.beta);
  const Real total = sum_of(balancer_);
  const Real share = total > 0 ? (sum_of(x.beta) - x.b) / total : Real(0);
  for (std::size_t i = 0; i < balancer_.size(); ++i) x.beta[i] -= share * balancer_[i];
  x.b = share + lift_ * x.b;
  co_await add_points(x.w, x.beta);
}

/// In doubles it is compiled once, for speed.
extern template class NewtonSystem<double>;

}  // namespace novikoff
