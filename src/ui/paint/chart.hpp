#pragma once

#include <optional>
#include <vector>

#include "ui/paint/pen.hpp"

namespace novikoff::ui {

struct Axis {
  double low = 0, high = 1;
  bool logarithmic = false;  ///< then `low` must be positive; values below it are drawn at it
  bool whole = false;        ///< ticks at whole numbers only
};

/// A chart's frame, ticks and grid. Draw on it until the end of the scope; drawing is clipped to its area.
class Chart {
 public:
  struct Sample {
    double x, y;
  };

  /// A width of 0 takes the rest of the line.
  Chart(const char* name, ImVec2 size, Axis x, Axis y);

  [[nodiscard]] ImVec2 at(double x, double y) const;
  /// Broken wherever a value is not finite.
  void line(std::span<const Sample> samples, Colour colour, float thickness = 2) const;
  void dot(Sample sample, Colour colour, float radius = 4) const;
  void bar(double from, double to, double height, Colour colour) const;
  /// A vertical line.
  void rule(double x, Colour colour) const;

  /// The x under the pointer while it is over the chart, and while it is pressed there.
  [[nodiscard]] std::optional<double> hovered() const;
  [[nodiscard]] std::optional<double> pressed() const { return pressed_ ? pointer_x() : std::optional<double>(); }

 private:
  [[nodiscard]] double pointer_x() const;

  Axis x_, y_;
  ImVec2 min_, max_;
  bool hovered_, pressed_;
  Pen pen_;
  std::optional<Clipped> clipped_;
};

/// A short line in a series' colour with its name, as an item in a line of text.
void series_key(std::string_view name, Text label, Colour colour, Text help = {});

}  // namespace novikoff::ui
