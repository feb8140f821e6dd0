// A binary space partition (Fuchs, Kedem and Naylor, 1980) on the dividing faces. Within a cell, depth decides.
#include <algorithm>

#include "ui/spaces/paint/shapes.hpp"

namespace novikoff::ui {
namespace {

struct Sorter {
  const Box& box;
  const Projection& projection;
  std::vector<Primitive> sorted;

  void add_by_depth(std::vector<Primitive>& shapes) {
    std::vector<std::pair<double, std::size_t>> order;
    for (const Primitive& shape : shapes) {
      double sum = 0;
      for (const Vec3 corner : shape.corners) sum += projection.nearness(corner);
      // A mark goes over the lines that end at it.
      const double nearness = sum / static_cast<double>(shape.corners.size()) + (shape.corners.size() == 1 ? 0.2 : 0);
      order.emplace_back(std::isnan(nearness) ? 0 : nearness, order.size());
    }
    std::ranges::sort(order);
    for (const auto& [nearness, index] : order) sorted.push_back(std::move(shapes[index]));
  }

  static void add_part(const Primitive& whole, const HalfSpace& side, std::vector<Primitive>& parts) {
    Primitive part = whole;
    part.corners = clipped(whole.corners, side);
    if (whole.kind == Primitive::Kind::arrow && side(whole.corners[1]) < 0) part.kind = Primitive::Kind::line;
    if (part.corners.size() > 1) parts.push_back(std::move(part));
  }

  void add(std::vector<Primitive> shapes) {
    const auto divider = std::ranges::find_if(shapes, [](const Primitive& shape) { return shape.divides.has_value(); });
    if (divider == shapes.end()) {
      add_by_depth(shapes);
      return;
    }
    const HalfSpace near_side = projection.sees(*divider->divides) ? *divider->divides : -*divider->divides;
    const double thickness = 1e-7 * (near_side.normal * box.size()).length();
    std::vector<Primitive> behind;
    std::vector<Primitive> within;
    std::vector<Primitive> in_front;
    for (Primitive& shape : shapes) {
      const auto reaches = [&](double way) {
        return &shape != &*divider &&
               std::ranges::any_of(shape.corners, [&](Vec3 p) { return way * near_side(p) > thickness; });
      };
      if (reaches(1) && reaches(-1)) {
        add_part(shape, near_side, in_front);
        add_part(shape, -near_side, behind);
      } else if (reaches(1)) {
        in_front.push_back(std::move(shape));
      } else {
        (reaches(-1) ? behind : within).push_back(std::move(shape));
      }
    }
    add(std::move(behind));
    for (Primitive& shape : within) sorted.push_back(std::move(shape));
    add(std::move(in_front));
  }
};

}  // namespace

std::vector<Primitive> back_to_front(std::vector<Primitive> shapes, const Box& box, const Projection& projection) {
  Sorter sorter{box, projection};
  sorter.sorted.reserve(shapes.size());
  sorter.add(std::move(shapes));
  return std::move(sorter.sorted);
}

}  // namespace novikoff::ui
