#pragma once

#include "ui/plot/paint/legend.hpp"
#include "ui/plot/picture.hpp"

/// The words above and below a picture.
namespace novikoff::ui {

/// Short texts that share a line while they fit. An empty one is left out.
class CaptionLine {
 public:
  void add(std::string_view name, const std::string& words, Colour colour, const char* pattern = "{}");
  /// The line keeps its room even if it is empty.
  void finish() const;

 private:
  bool started_ = false;
};

/// What the plot's layers have to say.
struct Captions {
  std::string model, target;
};

/// 0 is across and 1 is up.
std::string axis_name(const Context& ui, const Picture& picture, std::size_t axis);
/// Above the plot: its upright axis, the caption, what the picture leaves out, and where the pointer is.
void draw_captions(const Context& ui, const Picture& picture, const Captions& captions);
/// Below any picture: the legend, and the name of the axis across if it has one.
void draw_legend_line(const Context& ui, const View& view, std::string_view widget, const std::string& name,
                      const Legend& legend);

}  // namespace novikoff::ui
