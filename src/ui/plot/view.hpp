#pragma once

#include <imgui.h>

#include <array>

#include "core/data/dataset.hpp"
#include "workbench/document/viewpoint.hpp"

namespace novikoff::ui {

/// A place in the plot's two coordinates.
struct Place {
  double x = 0, y = 0;

  /// These two are for data with one feature or two, where a place is a point.
  static Place of(Point point) { return {point[0], point.size() > 1 ? point[1] : 0}; }
  [[nodiscard]] Vector vector(std::size_t features = 2) const { return features > 1 ? Vector{x, y} : Vector{x}; }

  [[nodiscard]] double length() const { return std::hypot(x, y); }
  friend Place operator+(Place a, Place b) { return {a.x + b.x, a.y + b.y}; }
  friend Place operator-(Place a, Place b) { return {a.x - b.x, a.y - b.y}; }
  friend Place operator*(Place a, double factor) { return {a.x * factor, a.y * factor}; }
  /// Each coordinate by its own factor.
  friend Place operator*(Place a, Place b) { return {a.x * b.x, a.y * b.y}; }
  bool operator==(const Place&) const = default;
};

enum class Scales : std::uint8_t {
  equal,
  separate,
  line,  ///< a number line: y is in pixels above it
};

/// What a fitted view shows.
struct Extent {
  Place low, high;
  Place room;  ///< the view is this many times as wide, and as high
  Scales scales = Scales::equal;
};

/// Which part of its plane the plot shows, with y up. It works in doubles, so that data far from the origin keeps its
/// detail.
class View {
 public:
  void set_frame(ImVec2 min, ImVec2 max);
  void fit(const Extent& extent);
  /// The two scales keep their ratio.
  void show(const Window& window);
  void pan(ImVec2 pixels);
  void zoom(double factor, ImVec2 about);

  /// Far outside the frame, only the side is kept: clip lines before converting them.
  [[nodiscard]] ImVec2 to_screen(Place place) const;
  [[nodiscard]] Place to_data(ImVec2 pixel) const;
  [[nodiscard]] bool shows(Place place) const;
  /// Anticlockwise from the bottom left, so many pixels outside the frame.
  [[nodiscard]] std::array<Place, 4> corners(float outset = 0) const;

  [[nodiscard]] ImVec2 min() const { return min_; }
  [[nodiscard]] ImVec2 max() const { return max_; }
  [[nodiscard]] ImVec2 middle() const { return (min_ + max_) / 2; }
  [[nodiscard]] Place centre() const { return centre_; }
  [[nodiscard]] Window window() const;
  [[nodiscard]] Scales scales() const { return scales_; }
  /// The width and the height of a pixel.
  [[nodiscard]] Place pixel() const { return pixel_; }
  [[nodiscard]] Place grid_step() const;

  bool operator==(const View&) const = default;

 private:
  void keep_in_range();

  ImVec2 min_{0, 0}, max_{600, 600};
  Place centre_;
  Place span_{12, 12};       ///< on each scale, of the frame's shorter side: it stays as the frame is resized
  Place pixel_{0.02, 0.02};  ///< follows from that
  Scales scales_ = Scales::equal;
};

}  // namespace novikoff::ui
