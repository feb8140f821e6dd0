#include "ui/spaces/paint/projection.hpp"

#include <algorithm>
#include <numbers>

namespace novikoff::ui {
namespace {

constexpr double degree = std::numbers::pi / 180;

/// The lengths that are drawn as 1 along each axis.
Vec3 units_of(const Diagram& diagram) {
  const Vec3 half = diagram.box.size() * 0.5;
  if (diagram.scales == Scales::separate) return half * Vec3{1, 1, 1.15};
  return Vec3{1, 1, 1} * std::max({half.x, half.y, half.z});
}

/// Among many, some always are, so those are not counted.
std::size_t hidden_points(const Diagram& diagram, Direction direction) {
  const Projection seen(diagram, direction);
  std::vector<Place> places;
  std::size_t hidden = 0;
  for (const Primitive& shape : diagram.shapes) {
    if (shape.kind != Primitive::Kind::marker) continue;
    if (places.size() == 8) return 0;
    const Place place = seen.place(shape.corners[0]);
    if (std::ranges::any_of(places, [&](Place other) { return (other - place).length() < 0.06; })) ++hidden;
    places.push_back(place);
  }
  return hidden;
}

}  // namespace

Projection::Projection(const Diagram& diagram, Direction direction) : flat_(false), centre_(diagram.box.centre()) {
  const Vec3 units = units_of(diagram);
  const double azimuth = direction.azimuth * degree;
  const double elevation = direction.elevation * degree;
  scale_ = {1 / units.x, 1 / units.y, 1 / units.z};
  towards_ = {std::cos(elevation) * std::cos(azimuth), std::cos(elevation) * std::sin(azimuth), std::sin(elevation)};
  right_ = {-std::sin(azimuth), std::cos(azimuth), 0};
  up_ = cross(towards_, right_);
}

bool Projection::sees(const HalfSpace& side) const {
  return dot(side.normal, {towards_.x / scale_.x, towards_.y / scale_.y, towards_.z / scale_.z}) >= 0;
}

std::optional<Vec3> Projection::at_height(Place seen, double z) const {
  if (std::abs(towards_.z) < 0.1) return std::nullopt;
  const Vec3 on_screen = right_ * seen.x + up_ * seen.y;
  const Vec3 q = on_screen + towards_ * (((z - centre_.z) * scale_.z - on_screen.z) / towards_.z);
  return Vec3{centre_.x + q.x / scale_.x, centre_.y + q.y / scale_.y, z};
}

Extent Projection::extent(const Diagram& diagram, double elevation) const {
  if (diagram.frame == Diagram::Frame::ball) return {{-1, -1}, {1, 1}, {1.04, 1.04}};
  const Vec3 half = diagram.box.size() * scale_ * 0.5;
  const double across = std::hypot(half.x, half.y);
  const double tilt = std::max(elevation, 25.0) * degree;
  const double up = std::sin(tilt) * across + std::cos(tilt) * half.z;
  return {{-across, -1.08 * up}, {across, up}, {1.2, 1.14}};
}

std::vector<Direction> edge_on(const Diagram& diagram, Vec3 normal, double lowest, double highest) {
  const Vec3 n = (normal * units_of(diagram)).unit();
  const double level = std::hypot(n.x, n.y);
  if (!std::isfinite(level) || level == 0) return {usual_direction};
  // The line of sight lies in the plane where level·cos(elevation)·cos(turn) + n.z·sin(elevation) = 0.
  const double elevation = std::clamp(0.75 * std::atan2(level, std::abs(n.z)), lowest * degree, highest * degree);
  const double cosine = -n.z * std::tan(elevation) / level;
  if (std::abs(cosine) > 2) return {{usual_direction.azimuth, lowest}};  // nearly level, so any side does as well
  const double turn = std::acos(std::clamp(cosine, -1.0, 1.0));
  const auto turned = [&](double by) {
    return Direction{std::remainder((std::atan2(n.y, n.x) + by) / degree, 360), elevation / degree};
  };
  return {turned(turn), turned(-turn)};
}

std::optional<Direction> best_direction(const Diagram& diagram, std::optional<Direction> last) {
  if (diagram.directions.empty()) return last;
  return std::ranges::min(diagram.directions, {}, [&](Direction each) {
    const double turn = std::remainder(each.azimuth - last.value_or(usual_direction).azimuth, 360);
    return std::pair(last ? 0 : hidden_points(diagram, each), std::abs(turn));
  });
}

}  // namespace novikoff::ui
