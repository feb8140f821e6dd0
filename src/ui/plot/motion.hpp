#pragma once

#include "ui/context.hpp"

namespace novikoff::ui {

/// Shows a single step forward as a movement. Any other change is shown at once.
class Motion {
 public:
  /// Call once a frame. Gives how far the movement has come, from 0 to 1.
  float advance(const Context& ui);

 private:
  SharedData data_;
  std::uint64_t step_ = 0;
  float elapsed_ = 1;  ///< as a share of the whole
};

/// So far from one linear model to the next.
Plane on_its_way(const Model& before, const Model& after, float arrived);
/// A linear model so far through the latest update: ŵ + t·ηyx̂, for a perceptron. For a vote, it is the latest voter.
Plane on_its_way(const Snapshot& now, float arrived);

}  // namespace novikoff::ui
