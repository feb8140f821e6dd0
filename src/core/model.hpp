#pragma once

#include <optional>

#include "core/kernel.hpp"

namespace novikoff {

/// A decision function f(x), free of the trainer that made it: a plane, a sum Σ αᵢyᵢK(xᵢ, x) + b over training points,
/// or, for a dual form with the linear kernel, both.
///
/// A perceptron's model is kept in units of η and multiplied last, so that a score of exactly 0 stays 0.
class Model {
 public:
  /// One support vector's share of f(x).
  struct Term {
    std::size_t point;
    double alpha;
    double kernel;  ///< K(xᵢ, x)
    double value;   ///< αᵢyᵢK(xᵢ, x)
  };

  Model() = default;
  explicit Model(Plane plane, double rate = 1);
  /// `plane.w` is Σ αᵢyᵢxᵢ for the linear kernel, and empty for any other.
  Model(SharedData data, Kernel kernel, Point alpha, Plane plane, double rate = 1);

  [[nodiscard]] double score(Point x) const;
  [[nodiscard]] Vector scores(const Dataset& points) const;
  /// The work of one score, in a Budget's units.
  [[nodiscard]] std::uint64_t cost() const;

  [[nodiscard]] std::optional<Plane> plane() const;
  [[nodiscard]] double bias() const { return rate_ * plane_.b; }
  [[nodiscard]] const Kernel& kernel() const { return kernel_; }

  [[nodiscard]] bool dual() const { return data_ != nullptr; }
  /// The rest is for dual models.
  [[nodiscard]] const Indices& support() const { return support_; }
  [[nodiscard]] double alpha(std::size_t i) const;
  [[nodiscard]] Vector alphas() const;
  [[nodiscard]] std::vector<Term> terms(Point x) const;

  bool operator==(const Model&) const = default;

 private:
  Plane plane_;
  double rate_ = 1;
  SharedData data_;
  Kernel kernel_;
  Indices support_;
  Vector weights_;  ///< α of each support vector
};

}  // namespace novikoff
