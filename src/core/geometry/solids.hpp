#pragma once

#include <array>

#include "core/geometry/clipping.hpp"
#include "core/numeric/vector.hpp"

/// Convex shapes in three dimensions. A flat picture keeps to z = 0, where a plane shows as a line.
namespace novikoff {

struct Vec3 {
  double x = 0, y = 0, z = 0;

  /// The first three coordinates, and 0 for any that are missing.
  static Vec3 of(Point p) { return {p.empty() ? 0 : p[0], p.size() > 1 ? p[1] : 0, p.size() > 2 ? p[2] : 0}; }

  double& operator[](std::size_t axis) { return this->*std::array{&Vec3::x, &Vec3::y, &Vec3::z}[axis]; }
  double operator[](std::size_t axis) const { return std::array{x, y, z}[axis]; }
  [[nodiscard]] double length() const { return norm(std::array{x, y, z}); }
  [[nodiscard]] Vec3 unit() const { return *this * (1 / length()); }

  friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend Vec3 operator*(Vec3 a, double factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
  /// Each coordinate by its own factor.
  friend Vec3 operator*(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
  friend double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
  friend Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
  bool operator==(const Vec3&) const = default;
};

/// A convex polygon's corners in order, or a segment's ends.
using Corners = std::vector<Vec3>;

/// Where normal·p + offset ≥ 0.
struct HalfSpace {
  Vec3 normal;
  double offset = 0;

  double operator()(Vec3 p) const { return dot(normal, p) + offset; }
  HalfSpace operator-() const { return {normal * -1, -offset}; }
};

struct Box {
  Vec3 low, high;

  [[nodiscard]] bool flat() const { return low.z == high.z; }
  [[nodiscard]] Vec3 size() const { return high - low; }
  [[nodiscard]] Vec3 centre() const { return (low + high) * 0.5; }
  /// So far along each side, from 0 to 1.
  [[nodiscard]] Vec3 at(Vec3 shares) const { return low + size() * shares; }
  /// The rectangle at this height.
  [[nodiscard]] Corners level(double z) const;
  [[nodiscard]] bool holds(Vec3 p) const;
  /// The part of a shape that is inside.
  [[nodiscard]] Corners clip(Corners corners) const;
  /// Where the half-space's boundary passes through it: a polygon, or in a flat box a segment.
  [[nodiscard]] Corners section(const HalfSpace& side) const;
  /// The faces of its part that lies in every half-space. A flat box has one.
  [[nodiscard]] std::vector<Corners> intersection(std::span<const HalfSpace> sides) const;

  /// Grows to hold a point, if that is finite.
  void include(Vec3 p);
  bool operator==(const Box&) const = default;
};

/// A polygon close to a circle, whose corners lie on it. The normal has length 1.
Corners circle(Vec3 centre, Vec3 normal, double radius, std::size_t corners = 72);

}  // namespace novikoff
