#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "ui/kit/fonts.hpp"
#include "ui/kit/theme.hpp"

namespace novikoff::ui {

inline float length_of(ImVec2 way) { return std::hypot(way.x, way.y); }

struct Stroke {
  Colour colour = 0;
  float width = 1.5F;
  float dash = 0;  ///< the length of a dash, or 0 for a solid line

  [[nodiscard]] float gap() const { return 0.8F * dash; }
  bool operator==(const Stroke&) const = default;
};

/// A copy of what the plot or a chart drew in one frame, in that frame's pixels: what a figure is made from.
struct Drawing {
  static constexpr std::string_view font_family = "Inter, Helvetica, Arial, sans-serif";

  /// A shape, or a line of text.
  struct Item {
    std::string path;  ///< as SVG writes it
    Colour fill = 0;
    Stroke edge;

    std::string words;
    ImVec2 at;         ///< on the baseline
    float anchor = 0;  ///< how far along the words that is: 0, ½ or 1
    float size = 0;    ///< the font's em
    float length = 0;  ///< of the words on the screen, for a wider font to be squeezed into
    bool bold = false;
  };

  std::string name;  ///< for its file
  ImVec2 min, max;
  Colour background = 0;
  ImVec2 frame_min, frame_max;
  std::vector<Item> items;
  std::size_t framed_from = 0, framed_to = 0;  ///< these items are clipped to the frame
};

/// Until the end of the scope, text and what a pen draws are copied to this drawing. Null copies them to none.
class Recording {
 public:
  explicit Recording(Drawing* drawing);
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  ~Recording();

  static Drawing* current();
  /// `corner` is the top left of words that are `size` on the screen. `anchor` is the part of them that must stay put.
  static void add_text(std::string_view words, ImVec2 corner, ImVec2 size, float anchor, Colour colour, Font face);

 private:
  Drawing* outer_;
};

/// Clips what is drawn until the end of the scope, on the screen and in the recording. A drawing has one such frame.
class Clipped {
 public:
  Clipped(ImVec2 min, ImVec2 max);
  Clipped(const Clipped&) = delete;
  Clipped& operator=(const Clipped&) = delete;
  ~Clipped();
};

/// Two numbers of a path.
std::string path_point(ImVec2 at);
/// #rrggbb, without the opacity.
std::string colour_code(Colour colour);
std::string svg_of(const Drawing& drawing);

}  // namespace novikoff::ui
