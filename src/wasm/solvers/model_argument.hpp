#pragma once

#include "arguments.hpp"
#include "core/classify/block_scorer.hpp"

namespace novikoff::bindings {

/// One decision function: from `{w, b}` or `{kernel, b, support, alpha}`, from both together, or from
/// `{kernel, points, vote}`.
Result<Model> model_of(const val& value, std::size_t features);

/// A classifier, and some points as its models know them: filled, mapped and scaled.
struct ModelOnPoints {
  Classifier classifier;
  SharedData points;
  Vector unseen;  ///< each point's Σ xⱼ² over features that the model does not have

  /// `model` is from `flatModel`, in web/library/model.ts.
  static Result<ModelOnPoints> of(const val& model, const val& data);
  /// Each model's f(x) on the points from `first` up to `last`. The scorer is that of `classifier`.
  [[nodiscard]] Result<std::vector<Vector>> scores(const BlockScorer& scorer, std::size_t first,
                                                   std::size_t last) const;
};

}  // namespace novikoff::bindings
