#pragma once

#include "core/bounds/analysis.hpp"
#include "workbench/run/preparation.hpp"

namespace novikoff {

/// The analysis of the binary problem that a scene steps through, on the points that it does not hold out.
class Analysis : public BoundAnalysis {
 public:
  /// `hints` are points likely to be support vectors.
  explicit Analysis(const Scene& scene, const Indices& hints = {});
  Analysis(const Scene& scene, Preparation prepared, const Indices& hints);

  /// The analysis of this scene, which has the same points, would be the same.
  [[nodiscard]] bool serves(const Scene& scene) const;
  /// The formulas, and then the scaling that was fitted on the training points of every class.
  [[nodiscard]] const FeatureMap& feature_map() const { return prepared_.feature_map; }
  /// What `fitted` gives for settings that it serves, with no pass over the coordinates.
  [[nodiscard]] Training fitted(const Training& training) const {
    return prepared_.fitting.applied(training, *all_train());
  }
  /// The problem's training points before that map, and its test points after it.
  [[nodiscard]] const SharedData& points() const { return prepared_.points; }
  [[nodiscard]] const SharedData& test() const { return prepared_.test; }
  /// What stands in for each feature's missing values. Empty if none may be missing.
  [[nodiscard]] const Vector& fill() const { return prepared_.fill; }

  /// These three are of every class.
  [[nodiscard]] const SharedData& all_train() const { return prepared_.all_train; }
  [[nodiscard]] std::size_t scene_index_of_all(std::size_t i) const {
    return prepared_.split.test.empty() ? i : prepared_.split.train[i];
  }
  [[nodiscard]] const Indices& test_points() const { return prepared_.split.test; }

  [[nodiscard]] const std::vector<BinaryProblem>& problems() const { return prepared_.problems; }
  [[nodiscard]] const BinaryProblem& problem() const { return prepared_.problem; }
  /// The index among the scene's points of one of the problem's training points, and the way back.
  [[nodiscard]] std::size_t scene_index(std::size_t i) const { return whole_ ? i : prepared_.members[i]; }
  [[nodiscard]] std::optional<std::size_t> train_index(std::size_t i) const;

 private:
  Preparation prepared_;
  Training asked_;
  bool whole_;  ///< the problem trains on all of the scene's points
};

}  // namespace novikoff
