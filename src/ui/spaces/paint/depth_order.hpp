#pragma once

#include <memory>

#include "ui/spaces/paint/projection.hpp"

namespace novikoff::ui {

/// A diagram's shapes, cut where they pass through a dividing face, so that from any direction there is an order in
/// which each can be drawn over all before it. It is a binary space partition (Fuchs, Kedem and Naylor, 1980).
class DepthOrder {
 public:
  DepthOrder() = default;
  DepthOrder(std::vector<Primitive> shapes, const Box& box);

  [[nodiscard]] std::vector<const Primitive*> back_to_front(const Projection& projection) const;

 private:
  void append(const Projection& projection, std::vector<const Primitive*>& order) const;

  std::vector<Primitive> shapes_;  ///< those that lie in the plane, or without one all of this cell's
  std::optional<HalfSpace> plane_;
  std::unique_ptr<DepthOrder> inside_, outside_;
};

}  // namespace novikoff::ui
