#include "core/geometry/solids.hpp"

#include <algorithm>
#include <numbers>

namespace novikoff {
namespace {

/// The half-space of one of a box's six sides.
HalfSpace inside(const Box& box, std::size_t side) {
  HalfSpace half;
  const std::size_t axis = side / 2;
  half.normal[axis] = side % 2 == 0 ? 1 : -1;
  half.offset = side % 2 == 0 ? -box.low[axis] : box.high[axis];
  return half;
}

/// The boundary of a half-space, over the box's face that it most nearly lies along.
Corners spread_over(const Box& box, const HalfSpace& side) {
  const Vec3 rise = side.normal * box.size();
  std::size_t steep = 0;
  for (std::size_t axis = 1; axis < 3; ++axis) steep = std::abs(rise[axis]) > std::abs(rise[steep]) ? axis : steep;
  if (rise[steep] == 0 || !std::isfinite(rise[steep])) return {};
  Corners corners;
  for (const auto [first, second] : {std::array{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
    Vec3 corner;
    corner[(steep + 1) % 3] = (first == 0 ? box.low : box.high)[(steep + 1) % 3];
    corner[(steep + 2) % 3] = (second == 0 ? box.low : box.high)[(steep + 2) % 3];
    corner[steep] = -side(corner) / side.normal[steep];
    if (!std::ranges::contains(corners, corner)) corners.push_back(corner);
  }
  return corners;
}

}  // namespace

Corners Box::level(double z) const {
  return {{low.x, low.y, z}, {high.x, low.y, z}, {high.x, high.y, z}, {low.x, high.y, z}};
}

bool Box::holds(Vec3 p) const {
  return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y && p.z >= low.z && p.z <= high.z;
}

Corners Box::clip(Corners corners) const {
  if (std::ranges::all_of(corners, [&](Vec3 p) { return holds(p); })) return corners;
  if (!std::ranges::all_of(corners, [](Vec3 p) { return std::isfinite(p.x + p.y + p.z); })) return {};
  for (std::size_t side = 0; side < 6; ++side) corners = clipped(corners, inside(*this, side));
  return corners;
}

Corners Box::section(const HalfSpace& side) const { return clip(spread_over(*this, side)); }

std::vector<Corners> Box::intersection(std::span<const HalfSpace> sides) const {
  std::vector<Corners> faces(flat() ? 1 : 6);
  for (std::size_t side = 0; side < faces.size(); ++side)
    faces[side] = flat() ? level(0) : spread_over(*this, inside(*this, side));
  std::vector<HalfSpace> cutting;
  for (const HalfSpace& side : sides) {
    const auto is_cut = [&](const Corners& face) {
      return std::ranges::any_of(face, [&](Vec3 p) { return side(p) < 0; });
    };
    if (std::ranges::none_of(faces, is_cut)) continue;
    for (Corners& face : faces) face = clipped(face, side);
    if (!flat()) {
      faces.push_back(section(side));
      for (const HalfSpace& earlier : cutting) faces.back() = clipped(faces.back(), earlier);
    }
    cutting.push_back(side);
    std::erase_if(faces, [](const Corners& face) { return face.size() < 3; });
  }
  return faces;
}

void Box::include(Vec3 p) {
  if (!std::isfinite(p.x + p.y + p.z)) return;
  low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
  high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
}

Corners circle(Vec3 centre, Vec3 normal, double radius, std::size_t corners) {
  const Vec3 second = cross(normal, std::abs(normal.x) < 0.9 ? Vec3{1, 0, 0} : Vec3{0, 1, 0}).unit();
  const Vec3 first = cross(second, normal);
  Corners all;
  for (std::size_t k = 0; k < corners; ++k) {
    const double angle = 2 * std::numbers::pi * static_cast<double>(k) / static_cast<double>(corners);
    all.push_back(centre + (first * std::cos(angle) + second * std::sin(angle)) * radius);
  }
  return all;
}

}  // namespace novikoff
