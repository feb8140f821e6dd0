#pragma once

#include <optional>

#include "core/model/vote.hpp"

namespace novikoff {

/// A decision function f(x): a plane, a sum Σ αᵢyᵢK(xᵢ, x) + b over its own copy of the support vectors, or, for a dual
/// form with the linear kernel, both. It may also be a `Vote`, which has no plane, b or α. It is a plain value, which
/// needs no trainer.
///
/// An online learner's model is kept in units of η and multiplied last, so that a score of exactly 0 stays 0.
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
  /// `alpha` has a value for each point. `plane.w` is Σ αᵢyᵢxᵢ for the linear kernel, and empty for any other.
  /// `sibling` is a dual model of the same data. If it has the same support vectors, the two share one copy of them.
  Model(const SharedData& data, Kernel kernel, Point alpha, Plane plane, double rate = 1,
        const Model* sibling = nullptr);
  explicit Model(Vote vote);

  [[nodiscard]] double score(Point x) const;
  [[nodiscard]] Vector scores(const Dataset& points) const;
  /// For a sparse point with further features, which were 0 in every training point. `unseen` is its Σ xⱼ² over those.
  /// This is what they multiply each K(xᵢ, x) by: they add to ‖xᵢ − x‖², and nothing to xᵢ·x.
  [[nodiscard]] double unseen_factor(double unseen) const;
  /// That point's f(x). `x` has the features that the model has.
  [[nodiscard]] double score(Point x, double unseen) const;
  /// The same, from its score on those features. It cannot be a vote's.
  [[nodiscard]] double with_unseen(double score, double unseen) const;
  /// The work of one score, in a Budget's units.
  [[nodiscard]] std::uint64_t cost() const;

  /// Empty with a kernel, and for a vote.
  [[nodiscard]] std::optional<Plane> plane() const;
  [[nodiscard]] double bias() const { return rate_ * plane_.b; }
  [[nodiscard]] const Kernel& kernel() const { return kernel_; }

  /// Null unless it is one.
  [[nodiscard]] const Vote* vote() const { return vote_.get(); }
  [[nodiscard]] bool dual() const { return vectors_ != nullptr; }
  /// The support vectors' indices in the training set. A primal model has none, and no α.
  [[nodiscard]] const Indices& support() const { return support_; }
  /// Those points, in the same order. Only for a dual model.
  [[nodiscard]] const Dataset& support_vectors() const { return *vectors_; }
  [[nodiscard]] double alpha(std::size_t i) const;
  [[nodiscard]] Vector alphas() const;
  [[nodiscard]] std::vector<Term> terms(Point x) const;

  /// As the constructor was given them: η, and in units of η the plane and each support vector's α.
  [[nodiscard]] double rate() const { return rate_; }
  [[nodiscard]] const Plane& unit_plane() const { return plane_; }
  [[nodiscard]] const Vector& unit_alphas() const { return weights_; }

  bool operator==(const Model& other) const;

 private:
  Plane plane_;
  double rate_ = 1;
  Kernel kernel_;
  std::size_t training_size_ = 0;
  SharedData vectors_;  ///< never changed, so copies of the model share it
  Indices support_;
  Vector weights_;  ///< α of each support vector
  std::shared_ptr<const Vote> vote_;
};

}  // namespace novikoff
