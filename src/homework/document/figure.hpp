#pragma once

#include <array>
#include <functional>
#include <string>

#include "core/data/dataset.hpp"

namespace novikoff::homework {

/// Points in the plane with a boundary, laid out in centimetres from the lower left corner.
struct Figure {
  using Place = std::array<double, 2>;

  struct Line {
    enum class Style : std::uint8_t { grid, axis, boundary, margin };

    Place from, to;
    Style style;
  };
  struct Mark {
    enum class Shape : std::uint8_t { positive, negative, ring, cross };

    Place at;
    Shape shape;
  };
  /// A number on an axis, or a point's name.
  struct Label {
    Place at;
    std::string text;
    bool names_point = false;  ///< the text is the index of an x
  };

  /// What is to be drawn.
  struct Subject {
    const Dataset& data;                 ///< with one feature or two
    Indices numbers;                     ///< the points' own, from 1
    std::function<double(Point)> score;  ///< f(x), if there is a boundary
    bool straight = true;
    bool band = false;  ///< f(x) = ±1 too
    Indices ringed;
    Vector crossed;  ///< a place to mark, or nothing
  };

  static Figure of(const Subject& subject);

  Place size{};
  std::vector<Line> lines;
  std::vector<Mark> marks;
  std::vector<Label> labels;
};

std::string svg_of(const Figure& figure);
std::string tikz_of(const Figure& figure);

}  // namespace novikoff::homework
