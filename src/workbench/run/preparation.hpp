#pragma once

#include "core/learn/fitting.hpp"
#include "workbench/document/scene.hpp"

namespace novikoff {

/// A scene's points, parted by their use, and as its learner gets them.
struct Preparation {
  Split split;           ///< empty if nothing is held out
  SharedData all_train;  ///< the training points of every class
  std::vector<BinaryProblem> problems;
  BinaryProblem problem;  ///< the one that is stepped through
  Indices members;        ///< its training points among the scene's. Empty if those are all of them.
  SharedData points;      ///< those points

  Fitting fitting;
  FeatureMap feature_map;  ///< the formulas, and then the scaling
  SharedData train, test;  ///< the problem's points, after that map
  Vector fill;             ///< the training means, if values may be missing

  /// The scene must outlive it.
  static Task<Preparation> of(const Scene& scene);
};

}  // namespace novikoff
