#include <algorithm>

#include "ui/paint/ticks.hpp"
#include "ui/spaces/paint/depth_order.hpp"
#include "ui/spaces/paint/shapes.hpp"

namespace novikoff::ui {
namespace {

/// The box's corner that is furthest from the viewer, and the one opposite.
std::pair<Vec3, Vec3> far_and_near(const Box& box, const Projection& projection) {
  Vec3 far = box.low;
  Vec3 near = box.high;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    HalfSpace rising;
    rising.normal[axis] = 1;
    if (!projection.sees(rising)) std::swap(far[axis], near[axis]);
  }
  return {far, near};
}

Vec3 with(Vec3 p, std::size_t axis, double value) {
  p[axis] = value;
  return p;
}

/// It does not change as the picture turns.
double tick_step(const Diagram& diagram, std::size_t axis) {
  const Vec3 size = diagram.box.size();
  return round_step((diagram.scales == Scales::separate ? size[axis] : std::max({size.x, size.y, size.z})) / 7);
}

std::vector<double> ticks_of(const Diagram& diagram, std::size_t axis) {
  return ticks(diagram.box.low[axis], diagram.box.high[axis], tick_step(diagram, axis));
}

}  // namespace

void draw_walls(const Diagram& diagram, const Lens& lens) {
  const auto [far, near] = far_and_near(diagram.box, lens.projection);
  Diagram walls;
  for (std::size_t wall = 0; wall < 3; ++wall) {
    const std::size_t first = (wall + 1) % 3;
    const std::size_t second = (wall + 2) % 3;
    const Corners corners{far, with(far, first, near[first]), with(near, wall, far[wall]),
                          with(far, second, near[second])};
    walls.face("wall", corners, faded(palette().axis, wall == 2 ? 0.1F : 0.04F));
    for (const auto& [along, across] : {std::pair(first, second), std::pair(second, first)}) {
      for (const double value : ticks_of(diagram, along)) {
        const Vec3 from = with(far, along, value);
        walls.line("grid", from, with(from, across, near[across]),
                   {faded(palette().axis, value == 0 ? 0.5F : 0.2F), 1});
      }
    }
    walls.outline("edge", corners, {faded(palette().axis, 0.5F), 1});
  }
  draw_shapes(DepthOrder(std::move(walls.shapes), {}).back_to_front({}), lens, {});
}

void label_walls(const Diagram& diagram, const Lens& lens, Labels& labels) {
  const auto [far, near] = far_and_near(diagram.box, lens.projection);
  // The floor's two near edges, and the upright edge on the left.
  const Vec3 one = with(far, 0, near.x);
  const Vec3 other = with(far, 1, near.y);
  const std::array edges{other, one, lens.pixel(one).x < lens.pixel(other).x ? one : other};
  const ImVec2 middle = lens.pixel(diagram.box.centre());
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const auto on_edge = [&](double value) { return lens.pixel(with(edges[axis], axis, value)); };
    const ImVec2 run = on_edge(near[axis]) - on_edge(far[axis]);
    const ImVec2 centre = on_edge(diagram.box.centre()[axis]);
    if (length_of(run) < 24) continue;
    ImVec2 outwards = ImVec2(-run.y, run.x) / length_of(run);
    if (outwards.x * (centre.x - middle.x) + outwards.y * (centre.y - middle.y) < 0) outwards = outwards * -1;
    const ImVec2 anchor = ImVec2(0.5F, 0.5F) - outwards * 0.5F;

    const ImVec2 size = text_size(diagram.axes[axis], Font::small);
    const ImVec2 corner = axis == 2 ? on_edge(diagram.box.high.z) - ImVec2(size.x / 2, size.y + 9)
                                    : centre + outwards * 27 - size * anchor;
    const ImVec2 low = lens.view.min() + ImVec2(5, 1);
    const ImVec2 high = lens.view.max() - size - ImVec2(5, 1);
    labels.bare({std::max(low.x, std::min(corner.x, high.x)), std::max(low.y, std::min(corner.y, high.y))},
                diagram.axes[axis], palette().text, Font::small, {});
    for (const double value : ticks_of(diagram, axis)) {
      labels.bare(on_edge(value) + outwards * 5, tick_label(value, tick_step(diagram, axis)), palette().muted,
                  Font::small, anchor);
    }
  }
}

}  // namespace novikoff::ui
