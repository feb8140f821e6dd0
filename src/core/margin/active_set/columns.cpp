#include "core/margin/active_set/columns.hpp"

#include <type_traits>

#include "core/numeric/big_float.hpp"
#include "core/numeric/products.hpp"

namespace novikoff {
namespace {

template <class Real>
Real sum_of_products(const Real* a, const Real* b, std::size_t count) {
  if constexpr (std::is_same_v<Real, double>) {
    return grouped_dot({a, count}, {b, count});
  } else {
    Real sum = 0;
    for (std::size_t j = 0; j < count; ++j) sum += a[j] * b[j];
    return sum;
  }
}

template <class Real>
void add_multiple(Real* __restrict target, const Real& factor, const Real* x, std::size_t count) {
  for (std::size_t j = 0; j < count; ++j) target[j] += factor * x[j];
}

template <class Real>
void turn(Real* __restrict x, Real* __restrict y, std::size_t count, const typename Columns<Real>::Rotation& by) {
  for (std::size_t j = 0; j < count; ++j) {
    const Real turned = by.cosine * x[j] + by.sine * y[j];
    y[j] = by.cosine * y[j] - by.sine * x[j];
    x[j] = turned;
  }
}

// In doubles, columns are taken four at a time, so that the vector they meet is read a quarter as often.

Four<const double*> four_from(std::span<const Vector> q, std::size_t i) {
  return {q[i].data(), q[i + 1].data(), q[i + 2].data(), q[i + 3].data()};
}

void add_four(double* __restrict target, Four<double> factors, Four<const double*> x, std::size_t count) {
  for (std::size_t j = 0; j < count; ++j) {
    target[j] += (factors[0] * x[0][j] + factors[1] * x[1][j]) + (factors[2] * x[2][j] + factors[3] * x[3][j]);
  }
}

}  // namespace

template <class Real>
Real Columns<Real>::inner(const Column& a, const Column& b) {
  return sum_of_products(a.data(), b.data(), a.size());
}

template <class Real>
void Columns<Real>::add_product(Column& target, Matrix q, const Real* factors) {
  std::size_t i = 0;
  if constexpr (std::is_same_v<Real, double>) {
    for (; i + 4 <= q.size(); i += 4) {
      add_four(target.data(), load<Four<double>>(factors + i), four_from(q, i), target.size());
    }
  }
  for (; i < q.size(); ++i) add_multiple(target.data(), factors[i], q[i].data(), target.size());
}

template <class Real>
void Columns<Real>::project_out(Matrix q, Column& z, Real* c) {
  std::size_t i = 0;
  if constexpr (std::is_same_v<Real, double>) {
    for (; i + 4 <= q.size(); i += 4) {
      const Four<double> along = grouped_dots(z, four_from(q, i));
      add_four(z.data(), {-along[0], -along[1], -along[2], -along[3]}, four_from(q, i), z.size());
      for (std::size_t m = 0; m < 4; ++m) c[i + m] += along[m];
    }
  }
  for (; i < q.size(); ++i) {
    const Real along = inner(q[i], z);
    add_multiple(z.data(), -along, q[i].data(), z.size());
    c[i] += along;
  }
}

template <class Real>
void Columns<Real>::rotate(Column& x, Column& y, const Rotation& rotation) {
  turn(x.data(), y.data(), x.size(), rotation);
}

template <class Real>
void Columns<Real>::rotate_rows(std::span<Column> matrix, std::size_t i, const Rotation& rotation) {
  for (Column& column : matrix) turn(&column[i], &column[i + 1], 1, rotation);
}

template <class Real>
void Columns<Real>::back_substitute(Matrix r, std::size_t first, std::size_t last, Column& x) {
  for (std::size_t i = last; i-- > first;) {
    x[i] /= r[i][i];
    add_multiple(x.data(), -x[i], r[i].data(), i);
  }
}

template <class Real>
void Columns<Real>::forward_substitute(Matrix r, std::size_t first, std::size_t last, Column& x) {
  for (std::size_t i = first; i < last; ++i) x[i] = (x[i] - sum_of_products(r[i].data(), x.data(), i)) / r[i][i];
}

template struct Columns<double>;
template struct Columns<DoubleDouble>;
template struct Columns<BigFloat>;

}  // namespace novikoff
