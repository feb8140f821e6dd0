#pragma once

#include <span>
#include <vector>

namespace novikoff {

/// The long loops of a QR factorisation, on matrices kept by columns. `Real` is double, DoubleDouble or BigFloat.
template <class Real>
struct Columns {
  using Column = std::vector<Real>;
  using Matrix = std::span<const Column>;
  /// (x, y) ← (cosine·x + sine·y, cosine·y − sine·x)
  struct Rotation {
    Real cosine, sine;
  };

  static Real inner(const Column& a, const Column& b);
  /// target ← target + Q·factors
  static void add_product(Column& target, Matrix q, const Real* factors);
  /// Moves what z has along the orthonormal columns of Q into c: z ← z − QQᵀz, and c ← c + Qᵀz.
  static void project_out(Matrix q, Column& z, Real* c);
  /// Turns two columns; or rows i and i + 1 of many.
  static void rotate(Column& x, Column& y, const Rotation& rotation);
  static void rotate_rows(std::span<Column> matrix, std::size_t i, const Rotation& rotation);

  /// The steps of x ← R⁻¹x, and of x ← R⁻ᵀx, that use the columns from `first` up to `last` of a triangular R.
  static void back_substitute(Matrix r, std::size_t first, std::size_t last, Column& x);
  static void forward_substitute(Matrix r, std::size_t first, std::size_t last, Column& x);
};

}  // namespace novikoff
