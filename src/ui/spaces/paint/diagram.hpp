#pragma once

#include <functional>
#include <optional>

#include "core/geometry/solids.hpp"
#include "ui/plot/paint/legend.hpp"
#include "ui/plot/view.hpp"

namespace novikoff::ui {

/// One thing in a diagram, in the diagram's own coordinates.
struct Primitive {
  enum class Kind : std::uint8_t { face, line, arrow, marker, dot, ring, diamond };

  Kind kind;
  std::string_view name;  ///< what it stands for
  Corners corners;        ///< a polygon's, a line's two, or a mark's one
  Stroke stroke;          ///< its colour fills a face or a mark
  float radius = 0;       ///< of a mark, in pixels
  Marker marker = Marker::disc;
  /// These two say what lights up with it in the other pictures.
  std::optional<std::size_t> point;  ///< among the scene's
  bool of_model = false;
  /// A face's own plane, if other shapes can pass through it and so must be cut in two there.
  std::optional<HalfSpace> divides;
};

/// A picture in two or three dimensions, as a list of shapes. It knows nothing of pixels or of where it is seen from.
struct Diagram {
  enum class Frame : std::uint8_t {
    grid,    ///< with ticks, and in three dimensions a floor and two walls
    across,  ///< flat, with ticks only along the first axis
    bare,
    ball,  ///< bare, and all within the ball that fills the box
  };
  struct Note {
    std::string name, words;
    Vec3 at;
    Colour colour;
  };
  /// Round the origin. From any direction its outline is a circle of its own radius.
  struct Sphere {
    double radius;
    Stroke stroke;
  };
  /// A place that can be dragged, at its own height.
  struct Handle {
    Vec3 at;
    std::function<void(Vec3)> move;
  };

  Box box;
  Scales scales = Scales::equal;
  Frame frame = Frame::grid;
  std::array<std::string, 3> axes;    ///< their names
  std::vector<Direction> directions;  ///< those that show it well
  std::vector<Primitive> shapes;      ///< a flat diagram draws them in this order
  std::vector<Note> notes;            ///< the first get the best places
  std::optional<Sphere> sphere;
  std::optional<Handle> handle;
  Legend legend;
  std::string caption, remark;

  /// A polygon is filled, and any fewer corners are not drawn.
  void face(std::string_view name, Corners corners, Colour fill, std::optional<HalfSpace> divides = {});
  /// Round a polygon, or along a segment.
  void outline(std::string_view name, const Corners& corners, const Stroke& stroke);
  /// Where a plane passes: a sheet with its edge, or in a flat diagram a line.
  void sheet(std::string_view name, const Corners& corners, const HalfSpace& plane, float opacity, const Stroke& edge);
  /// The part of it that is within the box.
  void segment(std::string_view name, Vec3 from, Vec3 to, const Stroke& stroke);
  Primitive& line(std::string_view name, Vec3 from, Vec3 to, const Stroke& stroke);
  Primitive& arrow(std::string_view name, Vec3 from, Vec3 to, const Stroke& stroke);
  Primitive& mark(Primitive::Kind kind, std::string_view name, Vec3 at, const Stroke& stroke, float radius);
  void note(std::string name, Vec3 at, Text words, Colour colour) {
    notes.push_back({std::move(name), words.string(), at, colour});
  }

  /// The shapes from this one on, for a caller to say what they stand for.
  std::span<Primitive> since(std::size_t first) { return std::span(shapes).subspan(first); }
};

}  // namespace novikoff::ui
