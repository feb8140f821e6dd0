#include "core/features/monomials.hpp"

#include <numeric>

#include "core/numeric/double_double.hpp"

namespace novikoff {
namespace {

/// The ways to choose k of n.
double binomial(std::size_t n, std::size_t k) {
  double ways = 1;
  for (std::size_t i = 1; i <= k; ++i) ways = ways * static_cast<double>(n - k + i) / static_cast<double>(i);
  return ways;
}

/// Adds each way to share out `left` more powers among the features from `first` on.
void share_out(const Monomial& start, std::size_t first, std::size_t left, std::vector<Monomial>& all) {
  if (left == 0) all.push_back(start);
  for (std::size_t j = first; j < start.powers.size(); ++j) {
    for (std::size_t power = left; power > 0; --power) {
      Monomial next = start;
      next.powers[j] = power;
      next.coefficient *= binomial(left, power);
      share_out(next, j + 1, left - power, all);
    }
  }
}

}  // namespace

double Monomial::at(Point x) const {
  double product = 1;
  for (std::size_t j = 0; j < powers.size(); ++j) {
    for (std::size_t k = 0; k < powers[j]; ++k) product *= x[j];
  }
  return product;
}

std::size_t Monomial::degree() const { return std::accumulate(powers.begin(), powers.end(), std::size_t{0}); }

std::vector<Monomial> monomials_of(const Kernel& kernel, std::size_t features, std::size_t most) {
  const auto degree = static_cast<std::size_t>(kernel.degree);
  const std::size_t variables = features + (kernel.offset > 0 ? 1 : 0);
  if (kernel.type != KernelType::polynomial || binomial(variables + degree - 1, degree) > static_cast<double>(most))
    return {};
  std::vector<Monomial> all;
  for (std::size_t constants = 0; constants <= (kernel.offset > 0 ? degree : 0); ++constants) {
    const double factor = binomial(degree, constants) * std::pow(kernel.offset, static_cast<double>(constants)) *
                          std::pow(kernel.scale, static_cast<double>(degree - constants));
    share_out({Indices(features), factor}, 0, degree - constants, all);
  }
  return all;
}

std::vector<Monomial> expanded(const Model& model, std::size_t most) {
  if (!model.dual()) return {};
  const Dataset& vectors = model.support_vectors();
  std::vector<Monomial> terms = monomials_of(model.kernel(), vectors.features(), most);
  if (terms.empty()) return terms;
  for (Monomial& term : terms) {
    DoubleDouble sum;  // Σ αᵢyᵢxᵢᵖ, whose terms mostly cancel
    for (std::size_t s = 0; s < vectors.size(); ++s) {
      sum += DoubleDouble(model.alpha(model.support()[s]) * vectors.label(s)) * term.at(vectors.point(s));
    }
    term.coefficient *= sum.hi;
  }
  if (terms.back().degree() > 0) terms.push_back({Indices(vectors.features()), 0});
  terms.back().coefficient += model.bias();
  return terms;
}

}  // namespace novikoff
