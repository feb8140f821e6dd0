#pragma once

#include "core/classify/classifier.hpp"

namespace novikoff {

/// Scores many points by all of a classifier's models, a block at a time, with the very values of `Model::score`.
/// With a kernel and many classes a point is a support vector of several models, and its K is worked out only once.
class BlockScorer {
 public:
  /// The classifier outlives it. It is to score so many points in all.
  BlockScorer(const Classifier& classifier, std::size_t points);

  /// The size of a block that takes a few milliseconds.
  [[nodiscard]] std::size_t block() const;
  /// The work of one decision, in a Budget's units.
  [[nodiscard]] std::uint64_t cost() const { return cost_; }
  /// Each model's f. The points have been filled, and have been through the feature map.
  [[nodiscard]] std::vector<Vector> scores(const Dataset& points) const;

 private:
  const Classifier* classifier_;
  std::uint64_t cost_;
  std::vector<Point> vectors_;   ///< each support vector once; none if the models score on their own
  std::vector<Indices> places_;  ///< for each model, where its support vectors are among those
};

}  // namespace novikoff
