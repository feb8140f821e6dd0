#pragma once

#include "core/bounds/analysis.hpp"
#include "core/data/split.hpp"
#include "workbench/document/scene.hpp"

namespace novikoff {

/// The analysis of a scene's training points, which are those that it does not hold out.
class Analysis : public BoundAnalysis {
 public:
  /// `hints` are points likely to be support vectors.
  explicit Analysis(const Scene& scene, const Indices& hints = {});

  [[nodiscard]] const Indices& test_points() const { return split_.test; }
  /// A training point's index among all of the scene's points, and the way back.
  [[nodiscard]] std::size_t scene_index(std::size_t i) const { return split_.test.empty() ? i : split_.train[i]; }
  [[nodiscard]] std::optional<std::size_t> train_index(std::size_t i) const;

 private:
  Analysis(const Scene& scene, Split split, const Indices& hints);

  Split split_;  ///< empty if nothing is held out
};

}  // namespace novikoff
