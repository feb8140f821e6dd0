#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>

namespace novikoff {
struct BinaryProblem;
}

namespace novikoff::ui {

using Colour = ImU32;

/// How a class is drawn. Each has its own shape and colour. The dot is grey, and stands for several classes at once.
enum class Marker : std::uint8_t { triangle, disc, square, star, wedge, plus, wye, saltire, hourglass, dome, dot };
inline constexpr std::size_t most_drawn_classes = 10;

/// Two classes are blue and orange, which every common kind of colour blindness tells apart; shapes say it again.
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
  std::array<Colour, most_drawn_classes - 2> further_classes;

  [[nodiscard]] Colour of(Marker marker) const;
  /// Of the class that has this label in the binary problem on show.
  [[nodiscard]] Colour of_class(int label) const;
};

const Palette& palette();
/// For a finger, every control is 44 px high.
void apply_theme(bool dark, bool touch = false);
/// Says how many classes the scene has, and which of their binary problems the labels ±1 are about.
void show_classes(std::size_t classes, const BinaryProblem& problem);
/// Of more than `most_drawn_classes`, only the problem's two sides are told apart, as −1 and +1 are.
Marker marker_of_class(std::size_t of_class);
Marker marker_of_label(int label);
Colour class_colour(std::size_t of_class);
/// A size for a mouse, or for a finger if the theme is for one.
float for_pointer(float mouse, float finger);

/// The same colour, partly see-through.
constexpr Colour faded(Colour colour, float opacity) {
  return (colour & ~IM_COL32_A_MASK) | static_cast<Colour>(opacity * 255) << IM_COL32_A_SHIFT;
}

}  // namespace novikoff::ui
