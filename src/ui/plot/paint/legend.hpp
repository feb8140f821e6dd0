#pragma once

#include <vector>

#include "ui/paint/pen.hpp"

namespace novikoff::ui {

/// Each layer adds what it drew, so the legend lists just what is on the plot.
class Legend {
 public:
  enum class Sample : std::uint8_t { marker, hollow, line, disc, ring, area, diamond, cross };

  void add(std::string_view name, Sample sample, const Stroke& stroke, Text label, Text help = {});
  void add_marker(std::string name, Marker marker, Colour colour, Text label, Text help);
  /// In as many lines as it takes, of which the first ends at this x. False if it is empty.
  [[nodiscard]] bool draw(float first_end) const;

 private:
  struct Entry {
    std::string name;
    Sample sample;
    Stroke stroke;
    std::string label;
    Text help;
    Marker marker = Marker::disc;
  };
  void insert(Entry entry);

  std::vector<Entry> entries_;
};

}  // namespace novikoff::ui
