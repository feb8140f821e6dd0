#pragma once

#include "core/bounds/analysis.hpp"
#include "workbench/document/scene.hpp"

namespace novikoff {

/// Which of a scene's points are for what.
struct Partition {
  Split split;           ///< empty if nothing is held out
  SharedData all_train;  ///< the training points of every class
  std::vector<BinaryProblem> problems;
  BinaryProblem problem;  ///< the one that is stepped through
  Indices members;        ///< its training points among the scene's. Empty if those are all of them.

  static Partition of(const Scene& scene);
};

/// The analysis of the binary problem that a scene steps through, on the points that it does not hold out.
class Analysis : public BoundAnalysis {
 public:
  /// `hints` are points likely to be support vectors.
  explicit Analysis(const Scene& scene, const Indices& hints = {});

  /// The analysis of this scene, which has the same points, would be the same.
  [[nodiscard]] bool serves(const Scene& scene) const;
  /// The formulas, and then the scaling that was fitted on the training points of every class.
  [[nodiscard]] const FeatureMap& feature_map() const { return feature_map_; }

  /// These three are of every class.
  [[nodiscard]] const SharedData& all_train() const { return partition_.all_train; }
  [[nodiscard]] std::size_t scene_index_of_all(std::size_t i) const {
    return partition_.split.test.empty() ? i : partition_.split.train[i];
  }
  [[nodiscard]] const Indices& test_points() const { return partition_.split.test; }

  [[nodiscard]] const std::vector<BinaryProblem>& problems() const { return partition_.problems; }
  [[nodiscard]] const BinaryProblem& problem() const { return partition_.problem; }
  /// The index among the scene's points of one of the problem's training points, and the way back.
  [[nodiscard]] std::size_t scene_index(std::size_t i) const { return whole_ ? i : partition_.members[i]; }
  [[nodiscard]] std::optional<std::size_t> train_index(std::size_t i) const;

 private:
  Analysis(const Scene& scene, Partition partition, const Indices& hints);
  Analysis(const Scene& scene, Partition& partition, const Training& ready, const Indices& hints);

  Partition partition_;
  Training asked_;
  FeatureMap feature_map_;
  bool whole_;  ///< the problem trains on all of the scene's points
};

}  // namespace novikoff
