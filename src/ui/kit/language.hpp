#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Panels speak English. The kit looks each text up as it measures or draws it, and `phrase` each pattern and part.
namespace novikoff::ui {

/// English texts and their translations. An empty one is English.
using Catalogue = std::vector<std::pair<std::string, std::string>>;

void set_catalogue(const Catalogue& catalogue);

/// The catalogue's text for these words, or else the words.
std::string_view translated(std::string_view words);
/// The same for an error's message, whose parts are already filled in.
std::string translated_message(std::string_view message);
/// Puts the parts in place of each {} in turn, or of {0}, {1}, … by number.
std::string filled(std::string_view pattern, std::span<const std::string> parts);
/// Translated, for drawing: its glyphs are asked for.
std::string_view shown(std::string_view words);

/// The user's own text on one line, marked so that it is never translated, nor read as a pattern or an ImGui label.
std::string verbatim(std::string_view words);
/// Dear ImGui gives this character no width and no glyph. Verbatim text lies between pairs of it.
inline constexpr char verbatim_mark = '\r';
/// For text that leaves the canvas.
std::string without_marks(std::string_view words);

/// Passes everything that is drawn to `reader`, so that a test can read the screen.
void read_shown(std::function<void(std::string_view)> reader);

}  // namespace novikoff::ui
