#pragma once

#include <imgui.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// Glyphs beyond English: a language's, which are all in the atlas, and those of the user's own text, which join it
/// as they are drawn. The latter come from slices, small fonts that each cover `slice_size` code points.
namespace novikoff::ui::glyphs {

inline constexpr unsigned slice_size = 128;
/// Beyond this many of the user's glyphs, the atlas keeps only those on the screen.
inline constexpr std::size_t most_on_demand = 400;

/// TrueType files cut down to a catalogue. Both are empty for English.
void set_language_fonts(std::string regular, std::string bold);

/// Notes the characters that English lacks, as text is drawn.
void ask_for(std::string_view words);
/// True if the atlas is stale.
bool end_frame();
/// The first code point of each slice that is newly needed. Each is asked for once.
std::vector<unsigned> take_wanted_slices();
/// An empty file says that there is no such slice.
void add_slice(unsigned first, std::string file);
/// None of our fonts has this character, and none is on its way.
bool lacks(unsigned code);

/// The atlas lacks something that it could have.
bool stale();
void begin_atlas();
/// Into the font that was last added to the atlas, which is `size` pixels high.
void merge(bool bold, float size, const ImFontConfig& config);

}  // namespace novikoff::ui::glyphs
