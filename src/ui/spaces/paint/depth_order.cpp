#include "ui/spaces/paint/depth_order.hpp"

#include <algorithm>

namespace novikoff::ui {
namespace {

void add_part(const Primitive& whole, const HalfSpace& side, std::vector<Primitive>& parts) {
  Primitive part = whole;
  part.corners = clipped(whole.corners, side);
  if (whole.kind == Primitive::Kind::arrow && side(whole.corners[1]) < 0) part.kind = Primitive::Kind::line;
  if (part.corners.size() > 1) parts.push_back(std::move(part));
}

/// Of its middle. A mark is brought forward, so that it goes over the lines that end at it.
float nearness_of(const Primitive& shape, const Projection& projection) {
  Vec3 sum;
  for (const Vec3 corner : shape.corners) sum = sum + corner;
  const double nearness = projection.nearness(sum * (1 / static_cast<double>(shape.corners.size())));
  return std::isnan(nearness)
             ? 0
             : static_cast<float>(std::clamp(nearness, -9.0, 9.0)) + (shape.corners.size() == 1 ? 0.2F : 0);
}

}  // namespace

DepthOrder::DepthOrder(std::vector<Primitive> shapes, const Box& box) {
  const auto divider = std::ranges::find_if(shapes, [](const Primitive& shape) { return shape.divides.has_value(); });
  if (divider == shapes.end() || box.flat()) {
    shapes_ = std::move(shapes);
    return;
  }
  const HalfSpace plane = *divider->divides;
  const double thickness = 1e-7 * (plane.normal * box.size()).length();
  std::vector<Primitive> inside;
  std::vector<Primitive> outside;
  for (Primitive& shape : shapes) {
    const auto reaches = [&](double way) {
      return &shape != &*divider &&
             std::ranges::any_of(shape.corners, [&](Vec3 p) { return way * plane(p) > thickness; });
    };
    const bool is_inside = reaches(1);
    const bool is_outside = reaches(-1);
    if (is_inside && is_outside) {
      add_part(shape, plane, inside);
      add_part(shape, -plane, outside);
    } else if (is_inside) {
      inside.push_back(std::move(shape));
    } else {
      (is_outside ? outside : shapes_).push_back(std::move(shape));
    }
  }
  plane_ = plane;
  inside_ = std::make_unique<DepthOrder>(std::move(inside), box);
  outside_ = std::make_unique<DepthOrder>(std::move(outside), box);
}

void DepthOrder::append(const Projection& projection, std::vector<const Primitive*>& order) const {
  if (plane_) {
    const bool from_inside = projection.sees(*plane_);
    (from_inside ? outside_ : inside_)->append(projection, order);
    for (const Primitive& shape : shapes_) order.push_back(&shape);
    (from_inside ? inside_ : outside_)->append(projection, order);
    return;
  }
  std::vector<std::pair<float, std::size_t>> depths;
  depths.reserve(shapes_.size());
  for (const Primitive& shape : shapes_)
    depths.emplace_back(projection.flat() ? 0 : nearness_of(shape, projection), depths.size());
  std::ranges::sort(depths);
  for (const auto& [nearness, index] : depths) order.push_back(&shapes_[index]);
}

std::vector<const Primitive*> DepthOrder::back_to_front(const Projection& projection) const {
  std::vector<const Primitive*> order;
  append(projection, order);
  return order;
}

}  // namespace novikoff::ui
