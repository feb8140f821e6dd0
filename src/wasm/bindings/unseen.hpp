#pragma once

#include <cmath>

#include "core/model.hpp"

// A sparse test file may have indices that no training point had. `unseen` is a point's Σ xⱼ² over them.
namespace novikoff::bindings {

/// What they multiply each K(xᵢ, x) by. They add to ‖xᵢ − x‖², and nothing to xᵢ·x.
inline double unseen_factor(const Model& model, double unseen) {
  return model.kernel().type == KernelType::rbf ? std::exp(-model.kernel().scale * unseen) : 1;
}

/// f(x), from the score on the features that the model knows.
inline double with_unseen(const Model& model, double score, double unseen) {
  const double factor = unseen_factor(model, unseen);
  return factor == 1 ? score : model.bias() + factor * (score - model.bias());
}

}  // namespace novikoff::bindings
