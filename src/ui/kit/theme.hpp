#pragma once

#include <imgui.h>

namespace novikoff::ui {

using Colour = ImU32;

/// The classes are blue and orange, which every common kind of colour blindness tells apart; shapes say it again.
struct Palette {
  Colour page, card, field, hover, border;
  Colour text, muted;
  Colour accent, accent_hover, on_accent;
  Colour grid, axis;
  Colour positive, negative;
  Colour good, bad;
  Colour geometry;    ///< R, γ and u
  Colour comparison;  ///< the other algorithm's boundary
  Colour pinned;

  [[nodiscard]] Colour of_class(int label) const { return label > 0 ? positive : negative; }
};

const Palette& palette();
/// For a finger, every control is 44 px high.
void apply_theme(bool dark, bool touch = false);
/// A size for a mouse, or for a finger if the theme is for one.
float for_pointer(float mouse, float finger);

/// The same colour, partly see-through.
constexpr Colour faded(Colour colour, float opacity) {
  return (colour & ~IM_COL32_A_MASK) | static_cast<Colour>(opacity * 255) << IM_COL32_A_SHIFT;
}

}  // namespace novikoff::ui
