#pragma once

#include <imgui.h>

#include <array>

#include "core/dataset.hpp"
#include "workbench/viewpoint.hpp"

namespace novikoff::ui {

/// A place in the data's plane.
struct Place {
  double x = 0, y = 0;

  static Place of(Point point) { return {point[0], point[1]}; }
  [[nodiscard]] Vector vector() const { return {x, y}; }
  [[nodiscard]] double length() const { return std::hypot(x, y); }
  friend Place operator+(Place a, Place b) { return {a.x + b.x, a.y + b.y}; }
  friend Place operator-(Place a, Place b) { return {a.x - b.x, a.y - b.y}; }
  friend Place operator*(Place a, double factor) { return {a.x * factor, a.y * factor}; }
  bool operator==(const Place&) const = default;
};

/// Which part of the plane the plot shows: equal scales, y up. It works in doubles, so that data far from the origin
/// keeps its detail.
class View {
 public:
  void set_frame(ImVec2 min, ImVec2 max);
  /// Shows all points, and the origin too unless it is far away.
  void fit(const Dataset& data);
  void show(const Window& window);
  void pan(ImVec2 pixels);
  void zoom(double factor, ImVec2 about);

  /// Far outside the frame, only the side is kept: clip lines before converting them.
  [[nodiscard]] ImVec2 to_screen(Place place) const;
  [[nodiscard]] Place to_data(ImVec2 pixel) const;
  [[nodiscard]] bool shows(Place place) const;
  [[nodiscard]] bool shows_most_of(const Dataset& data) const;
  /// Anticlockwise from the bottom left, so many pixels outside the frame.
  [[nodiscard]] std::array<Place, 4> corners(float outset = 0) const;

  [[nodiscard]] ImVec2 min() const { return min_; }
  [[nodiscard]] ImVec2 max() const { return max_; }
  [[nodiscard]] ImVec2 middle() const { return (min_ + max_) / 2; }
  [[nodiscard]] Place centre() const { return centre_; }
  [[nodiscard]] Window window() const;
  /// The length of a pixel.
  [[nodiscard]] double pixel() const { return pixel_; }
  [[nodiscard]] double grid_step() const;

  bool operator==(const View&) const = default;

 private:
  void keep_in_range();

  ImVec2 min_{0, 0}, max_{600, 600};
  Place centre_;
  double pixel_ = 0.02;
};

}  // namespace novikoff::ui
