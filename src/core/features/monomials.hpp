#pragma once

#include "core/model/model.hpp"

namespace novikoff {

/// coefficient · x₁^p₁ · x₂^p₂ ⋯
struct Monomial {
  Indices powers;  ///< one for each feature
  double coefficient = 1;

  /// Without the coefficient.
  [[nodiscard]] double at(Point x) const;
  [[nodiscard]] std::size_t degree() const;
};

inline constexpr std::size_t most_monomials = 1000;

/// A polynomial kernel by the multinomial theorem: K(x, z) = Σ c·xᵖ·zᵖ, so φ(x) has the coordinates √c·xᵖ. The highest
/// degree comes first. Empty for any other kernel, and beyond `most` terms.
std::vector<Monomial> monomials_of(const Kernel& kernel, std::size_t features, std::size_t most = most_monomials);

/// A polynomial model's f(x), multiplied out, with the constant last. Empty where its kernel has no `monomials_of`.
std::vector<Monomial> expanded(const Model& model, std::size_t most = most_monomials);

}  // namespace novikoff
