#pragma once

#include "core/data/dataset.hpp"
#include "core/margin/active_set/arithmetic.hpp"
#include "core/numeric/products.hpp"
#include "core/numeric/row_products.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// w ← w + Σ factor·x, over a block of points from `first`.
void add_points(std::span<double> w, const Dataset& points, std::size_t first, Point factors);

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

  /// ABᵀ, over the first `length` entries of rows that begin `stride` apart.
  void products_of(Point a, Reals b, std::size_t stride, std::size_t length, Column& out) const;

  Task<> form_normal_matrix();
  Task<> form_gram_matrix();
  Task<> decompose();
  Task<> substitute(Column& x) const;
  /// beta ← beta − Xw
  Task<> subtract_scores(Column& beta, Reals w) const;
  /// w ← w + Xᵀbeta
  Task<> add_all_points(Column& w, Reals beta) const;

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
  constexpr std::size_t together = std::is_same_v<Real, double> ? 4 : 1;
  Vector columns(size_ * block, 1);
  Column weighted(together * block);
  Column sums(together * size_);
  for (std::size_t first = 0; first < points_.size(); first += block) {
    const std::size_t count = std::min(block, points_.size() - first);
    for (std::size_t s = 0; s < count; ++s) {
      const Point x = points_.point(first + s);
      for (std::size_t j = 0; j < x.size(); ++j) columns[j * block + s] = x[j];
    }
    for (std::size_t top = 0; top < size_; top += together) {
      const std::size_t rows = std::min(together, size_ - top);
      for (std::size_t r = 0; r < rows; ++r) {
        const double* const column = &columns[(top + r) * block];
        for (std::size_t s = 0; s < count; ++s) weighted[r * block + s] = weights_[first + s] * column[s];
      }
      products_of(Point(columns).first((top + rows) * block), Reals(weighted).first(rows * block), block, count, sums);
      for (std::size_t r = 0; r < rows; ++r) {
        for (std::size_t k = 0; k <= top + r; ++k) factor_[row_start(top + r) + k] += sums[k * rows + r];
      }
      co_yield cost(count) * rows*(top + 3);
    }
  }
}

template <class Real>
void NewtonSystem<Real>::products_of(Point a, Reals b, std::size_t stride, std::size_t length, Column& out) const {
  std::vector<const double*> a_rows(a.size() / stride);
  std::vector<const Real*> b_rows(b.size() / stride);
  for (std::size_t k = 0; k < a_rows.size(); ++k) a_rows[k] = &a[k * stride];
  for (std::size_t r = 0; r < b_rows.size(); ++r) b_rows[r] = &b[r * stride];
  const std::span sums(out.data(), a_rows.size() * b_rows.size());
  if constexpr (std::is_same_v<Real, double>) {
    row_products(a_rows, b_rows, length, sums);
  } else {
    for (std::size_t k = 0; k < sums.size(); ++k) {
      sums[k] = inner({b_rows[k % b_rows.size()], length}, a_rows[k / b_rows.size()]);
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
  Vector scores(std::is_same_v<Real, double> ? longest_block : 0);
  co_await in_blocks(beta.size(), cost(w.size()), [&](std::size_t first, std::size_t last) {
    if constexpr (std::is_same_v<Real, double>) {
      dots(w, points_.rows(first, last), std::span(scores).first(last - first));
      for (std::size_t i = first; i < last; ++i) beta[i] -= scores[i - first];
    } else {
      for (std::size_t i = first; i < last; ++i) beta[i] -= inner(w, points_.point(i).data());
    }
  });
}

template <class Real>
Task<> NewtonSystem<Real>::add_all_points(Column& w, Reals beta) const {
  co_await in_blocks(beta.size(), cost(w.size()), [&](std::size_t first, std::size_t last) {
    if constexpr (std::is_same_v<Real, double>) {
      add_points(w, points_, first, beta.subspan(first, last - first));
    } else {
      for (std::size_t i = first; i < last; ++i) {
        const Point x = points_.point(i);
        for (std::size_t j = 0; j < x.size(); ++j) w[j] += beta[i] * x[j];
      }
    }
  });
}

template <class Real>
Task<> NewtonSystem<Real>::solve(Unknowns& x) const {
  if (tall_) {
    Column weighted = x.beta;
    for (std::size_t i = 0; i < weighted.size(); ++i) weighted[i] *= weights_[i];
    co_await add_all_points(x.w, weighted);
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
  co_await add_all_points(x.w, x.beta);
}

/// In doubles it is compiled once, for speed.
extern template class NewtonSystem<double>;

}  // namespace novikoff
