#pragma once

#include <string>
#include <vector>

#include "ui/kit/theme.hpp"

namespace novikoff::ui {

struct Stroke {
  Colour colour = 0;
  float width = 1.5F;
  float dash = 0;  ///< the length of a dash, or 0 for a solid line

  [[nodiscard]] float gap() const { return 0.8F * dash; }
  bool operator==(const Stroke&) const = default;
};

/// A copy of what the plot drew in one frame, in that frame's pixels: what a figure is made from.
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

  ImVec2 min, max;
  Colour background = 0;
  ImVec2 frame_min, frame_max;
  std::vector<Item> items;
  std::size_t framed = 0;  ///< the first so many items are clipped to the frame
};

/// Two numbers of a path.
std::string path_point(ImVec2 at);
/// #rrggbb, without the opacity.
std::string colour_code(Colour colour);
std::string svg_of(const Drawing& drawing);

}  // namespace novikoff::ui
