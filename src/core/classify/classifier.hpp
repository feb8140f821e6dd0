#pragma once

#include "core/data/classes.hpp"
#include "core/features/feature_map.hpp"
#include "core/model/model.hpp"

namespace novikoff {

/// What a classifier makes of one point.
struct Decision {
  std::size_t predicted = 0;  ///< a class
  Vector scores;              ///< f(x) of each binary problem
  /// For each class, the larger the likelier. With one problem they are −f and f, and against the rest each class's own
  /// f. One against one, they are its votes, plus the sum s of its scores as s/3(|s| + 1). A class that had no training
  /// point has −∞.
  Vector class_scores;
};

/// The whole way from a point as it was read to its class: filling, the feature map with its scaling, and a model for
/// each binary problem.
struct Classifier {
  std::size_t classes = 2;
  Vector fill;  ///< the training mean of each feature, if values may be missing
  FeatureMap feature_map;
  std::vector<BinaryProblem> problems;
  std::vector<Model> models;  ///< one for each problem

  /// x has no missing value. `unseen` is as for `Model::with_unseen`.
  [[nodiscard]] Decision decide(Point x, double unseen = 0) const;
  /// It fills that point's missing values first.
  [[nodiscard]] Decision decide(const Dataset& points, std::size_t i, double unseen = 0) const;
  /// One against one, the most votes win, and f = 0 is a vote for +1. Against the rest, the largest f wins. A tie goes
  /// to the earlier class, as in LIBSVM.
  [[nodiscard]] Decision decide_by(Vector scores) const;
  /// The work of one decision, in a Budget's units.
  [[nodiscard]] std::uint64_t cost() const;
};

}  // namespace novikoff
